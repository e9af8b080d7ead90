const dimensions = ['page', 'entry', 'source', 'campaign', 'country', 'device', 'browser', 'missing'];
const halfHour = 30 * 60_000;

/**
 * The definitions of docs/analytics.md, applied to a plain list of events in the slowest and most obvious way.
 * It shares no code with the server.
 */
export function naiveTraffic(events, timeZone) {
  const dayOf = (at) => new Date(at).toLocaleDateString('en-CA', { timeZone });
  const dayNumber = (day) => Date.parse(day) / 86_400_000;
  const views = [];
  const latest = new Map();
  for (const event of events) {
    const { at, person } = event;
    const last = latest.get(person);
    const isCurrent = last && at - last.at < halfHour;
    const reach = (time) => {
      const more = Math.max(0, Math.round((time - last.visit.at) / 1000) - last.visit.seconds);
      last.visit.seconds += more;
      last.seconds += more;
    };
    if (event.kind === 'enquiry') {
      if (isCurrent) last.visit.enquired = true;
    } else if (event.kind === 'leave') {
      const isKnown = last && dayNumber(dayOf(at)) - dayNumber(last.day) <= 1;
      if (isKnown && last.page === event.page) reach(last.at + Math.min(event.seconds * 1000, halfHour));
    } else {
      if (isCurrent) reach(at);
      const visit = isCurrent
        ? last.visit
        : {
            at,
            day: dayOf(at),
            views: 0,
            seconds: 0,
            traits: { ...person.traits, entry: event.page, source: event.source, campaign: event.campaign },
          };
      visit.views += 1;
      const view = {
        ...visit.traits,
        at,
        day: dayOf(at),
        person,
        visit,
        page: event.page,
        missing: event.isMissing ? event.page : undefined,
        seconds: 0,
      };
      views.push(view);
      latest.set(person, view);
    }
  }

  const passing = (filters) =>
    views.filter((view) => Object.entries(filters).every(([name, value]) => view[name] === value));
  const visitorsIn = (some) =>
    new Set(some.map(({ person, day }) => `${person.address} ${person.userAgent} ${day}`)).size;
  function figuresOf(some, { from, to }) {
    const viewed = some.filter(({ day }) => day >= from && day <= to);
    const begun = some.filter(({ visit }) => visit.day >= from && visit.day <= to);
    const visits = [...new Set(begun.map(({ visit }) => visit))];
    return {
      visitors: visitorsIn(viewed),
      views: viewed.length,
      visits: visits.length,
      bounces: visits.filter((visit) => visit.views === 1 && !visit.enquired).length,
      seconds: begun.reduce((sum, view) => sum + view.seconds, 0),
    };
  }

  return {
    totals: (range, filters) => figuresOf(passing(filters), range),
    viewsIn: ({ from, to }, filters) => passing(filters).filter(({ day }) => day >= from && day <= to),
    visitorsIn,
    breakdowns: (range, filters) =>
      Object.fromEntries(
        dimensions.map((name) => {
          const values = [...new Set(passing(filters).map((view) => view[name]))].filter(
            (value) => value !== undefined,
          );
          const rows = values.map((value) => ({
            value,
            ...figuresOf(
              passing({ ...filters, [name]: value }).filter(
                (view) => filters[name] === undefined || view[name] === filters[name],
              ),
              range,
            ),
          }));
          return [
            name,
            rows
              .filter((row) => row.views + row.visits > 0)
              .sort((a, b) => b.visitors - a.visitors || b.views - a.views || (a.value < b.value ? -1 : 1)),
          ];
        }),
      ),
  };
}
