const dimensions = ['page', 'entry', 'source', 'campaign', 'country', 'device', 'browser', 'missing'];
const halfHourMs = 30 * 60_000;

const dayNumber = (day) => Date.parse(day) / 86_400_000;
const isWithin = (day, { from, to }) => day >= from && day <= to;

/** Makes a view's visit last at least until `time`, and credits the added seconds to that view. */
function extendVisit(view, time) {
  const addedSeconds = Math.max(0, Math.round((time - view.visit.at) / 1000) - view.visit.seconds);
  view.visit.seconds += addedSeconds;
  view.seconds += addedSeconds;
}

function startVisit({ at, person, page, source, campaign }, day) {
  return { at, day, views: 0, seconds: 0, traits: { ...person.traits, entry: page, source, campaign } };
}

/** Replays the events in order, and gives every page view with the visit that it belongs to. */
function replayEvents(events, timeZone) {
  const views = [];
  const lastViewByPerson = new Map();
  for (const event of events) {
    const { at, person, page } = event;
    const day = new Date(at).toLocaleDateString('en-CA', { timeZone });
    const lastView = lastViewByPerson.get(person);
    const isVisitOpen = lastView && at - lastView.at < halfHourMs;

    if (event.kind === 'enquiry') {
      if (isVisitOpen) lastView.visit.enquired = true;
    } else if (event.kind === 'leave') {
      const isRecognized = lastView && dayNumber(day) - dayNumber(lastView.day) <= 1;
      if (isRecognized && lastView.page === page) {
        extendVisit(lastView, lastView.at + Math.min(event.seconds * 1000, halfHourMs));
      }
    } else {
      if (isVisitOpen) extendVisit(lastView, at);
      const visit = isVisitOpen ? lastView.visit : startVisit(event, day);
      visit.views += 1;
      const missing = event.isMissing ? page : undefined;
      const view = { ...visit.traits, at, day, person, visit, page, missing, seconds: 0 };
      views.push(view);
      lastViewByPerson.set(person, view);
    }
  }
  return views;
}

function applyFilters(views, filters) {
  return views.filter((view) => Object.entries(filters).every(([name, value]) => view[name] === value));
}

function countVisitors(views) {
  return new Set(views.map(({ person, day }) => `${person.address} ${person.userAgent} ${day}`)).size;
}

/** A view counts on its own day. A visit, with all its time, counts on the day that it began. */
function computeTotals(views, range) {
  const viewsInRange = views.filter(({ day }) => isWithin(day, range));
  const viewsOfVisitsInRange = views.filter(({ visit }) => isWithin(visit.day, range));
  const visits = [...new Set(viewsOfVisitsInRange.map(({ visit }) => visit))];
  return {
    visitors: countVisitors(viewsInRange),
    views: viewsInRange.length,
    visits: visits.length,
    bounces: visits.filter((visit) => visit.views === 1 && !visit.enquired).length,
    seconds: viewsOfVisitsInRange.reduce((sum, view) => sum + view.seconds, 0),
  };
}

/** Gives the totals for each value of one dimension, such as each country, with the most visitors first. */
function computeBreakdown(views, range, dimension) {
  const values = new Set(views.map((view) => view[dimension]));
  values.delete(undefined);
  return [...values]
    .map((value) => ({ value, ...computeTotals(applyFilters(views, { [dimension]: value }), range) }))
    .filter((row) => row.views + row.visits > 0)
    .sort((a, b) => b.visitors - a.visitors || b.views - a.views || (a.value < b.value ? -1 : 1));
}

/**
 * Applies the definitions in docs/analytics.md to a plain list of events, in the most obvious way. It shares no code
 * with the server, so tests can compare the two.
 */
export function naiveTraffic(events, timeZone) {
  const views = replayEvents(events, timeZone);
  return {
    totals: (range, filters) => computeTotals(applyFilters(views, filters), range),
    viewsIn: (range, filters) => applyFilters(views, filters).filter(({ day }) => isWithin(day, range)),
    visitorsIn: countVisitors,
    breakdowns(range, filters) {
      const filtered = applyFilters(views, filters);
      return Object.fromEntries(dimensions.map((name) => [name, computeBreakdown(filtered, range, name)]));
    },
  };
}
