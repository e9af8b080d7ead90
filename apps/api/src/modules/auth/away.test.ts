import { findStandIn } from '@postern/contracts/away';
import { databases, minutes, startApp } from '../../testing/test-app';

test('work goes along the chain of covers to someone who is here and may do it, and else stays', () => {
  const person = (id, coverId, permissions = ['inquiries', 'reports']) => ({
    id,
    coverId,
    permissions,
    awayUntil: coverId === null ? null : '2030-01-01',
  });
  const team = [
    person(1, null),
    person(2, 3),
    person(3, 1, ['inquiries']),
    person(4, 5),
    person(5, 4),
    person(6, 7),
    person(7, null, ['inquiries']),
    person(8, 4),
  ];
  const listStandIns = (permission) => team.map(({ id }) => findStandIn(team, id, permission).id);
  expect(listStandIns('inquiries')).toEqual([1, 1, 1, 4, 5, 7, 7, 8]);
  expect(listStandIns('reports')).toEqual([1, 1, 1, 4, 5, 6, 7, 8]);
  expect(findStandIn(team, null, 'inquiries')).toBeUndefined();
});

describe.each(databases)('on %s', (database) => {
  async function startTeam() {
    const app = await startApp(database, { TIME_ZONE: 'Pacific/Auckland' });
    const owner = await app.operator();
    const member = await app.colleague('Sample Member', 'member');
    const cover = await app.colleague('Sample Cover', 'member');
    const readAbsence = async () => {
      const { people } = await app.services.team.describe({ id: 1, permissions: [] });
      const { awayUntil, coverId } = people.find(({ id }) => id === member.id);
      return [awayUntil, coverId];
    };
    return { app, owner, member, cover, readAbsence, today: app.services.team.getToday() };
  }

  test('a person is away through their last day, and only they or an owner can say so', async () => {
    const { app, owner, member, cover, readAbsence, today } = await startTeam();
    const away = { id: member.id, awayUntil: today, coverId: cover.id };
    await expect(cover.mutate('team.setAway', away)).rejects.toThrow('Your role does not allow');
    for (const [fields, cause] of [
      [{ awayUntil: '2001-01-01' }, 'has passed'],
      [{ awayUntil: '2031-02-30' }, 'must be a day'],
      [{ awayUntil: '' }, 'Choose the last day'],
      [{ coverId: member.id }, 'another colleague'],
      [{ coverId: 99 }, 'another colleague'],
    ])
      await expect(member.mutate('team.setAway', { ...away, ...fields })).rejects.toThrow(cause);

    await member.mutate('team.setAway', away);
    const stale = { id: member.id, coverId: 1, seen: { coverId: null } };
    await expect(owner.mutate('team.setAway', stale)).rejects.toThrow('Cover is now “Sample Cover”');
    await owner.mutate('team.setAway', { id: member.id, awayUntil: null });
    expect(await readAbsence()).toEqual([null, null]);

    await owner.mutate('team.setAway', away);
    while (app.services.team.getToday() === today) {
      expect(await readAbsence()).toEqual([today, cover.id]);
      app.wait(minutes(60));
    }
    expect(await readAbsence()).toEqual([null, null]);
  });

  test('a cover who loses the inbox or is removed stops being one', async () => {
    const { owner, member, cover, readAbsence, today } = await startTeam();
    const away = { id: member.id, awayUntil: today, coverId: cover.id };
    await member.mutate('team.setAway', away);
    await owner.mutate('team.change', { id: cover.id, role: 'writer' });
    await expect(member.mutate('team.setAway', away)).rejects.toThrow('who may open inquiries');
    await owner.mutate('team.change', { id: cover.id, role: 'member' });
    expect(await readAbsence()).toEqual([today, null]);

    await member.mutate('team.setAway', away);
    await owner.mutate('team.remove', { id: cover.id });
    expect(await readAbsence()).toEqual([today, null]);
  });
});
