// Draws the page that `tickpoint report` writes. Names from the replay reach the page only as `textContent`.

/**
 * @typedef {object} Replay What report.c writes.
 * @property {string} file
 * @property {string} game
 * @property {string} version
 * @property {string} seed
 * @property {[name: string, value: string][]} settings
 * @property {string} fault
 * @property {string} [hash]
 * @property {number} rate
 * @property {number} players
 * @property {number} ticks
 * @property {number} variableTicks
 * @property {number} microseconds
 * @property {number} pointSteps
 * @property {string[]} actions
 * @property {[tick: number, player: number, kind: number, what: number | string, ...rest: number[]][]} events
 *     The rest of a click or drag is its button, its point if it has one, and then where a drag began.
 * @property {{stride: number, points: [tick: number, x: number, y: number][]}[]} trails
 */
/** @typedef {{name: string, colour: string, starts: number[], ends: number[], sums: number[]}} Lane */
/** @typedef {{tick: number, kind: string, button: number, target: string, at: number[], from: number[]}} Mark */

const KINDS = ["hold", "release", "click", "drag", "command"];
const BUTTONS = ["", "left", "right", "middle", "back", "forward"];
const LANE_HEIGHT = 26;
const HOVER_PIXELS = 4;
const FAR_OFF = 4;
const LISTED_MARKS = 200;
const FEWEST_TICKS = 10;
const HELP = "Drag to move, and hold Ctrl and scroll to zoom. The rest of the page follows what is shown here.";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const replay = /** @type {Replay} */ (JSON.parse(byId("replay").textContent ?? ""));
const timeline = /** @type {HTMLCanvasElement} */ (byId("timeline"));
const length = Math.max(replay.ticks, 1);
// The average, where the step is variable.
const secondsPerTick = ((length - replay.variableTicks) / replay.rate + replay.microseconds / 1e6) / length;

// Tick N is the time from N - 1 to N.
const view = { from: 0, to: length, player: 0, lanes: /** @type {Lane[]} */ ([]), marks: /** @type {Mark[]} */ ([]) };

/** @param {HTMLElement} parent @param {string} tag @param {string} text */
function add(parent, tag, text = "") {
    const child = parent.appendChild(document.createElement(tag));
    child.textContent = text;
    return child;
}

/** @param {number} number */
const show = (number) => number.toLocaleString("en", { maximumFractionDigits: 2 });

/** @param {number} count @param {string} one @param {string} many */
const counted = (count, one, many = `${one}s`) => `${show(count)} ${count === 1 ? one : many}`;

/** @param {number} number @param {number} low @param {number} high */
const clamp = (number, low, high) => Math.min(Math.max(number, low), high);

/** @param {number[]} at */
const showPoint = (at) => at.map((number) => Number(number.toFixed(2))).join(", ");

/** Returns such as "right click". @param {Mark} mark */
const showKind = (mark) => `${BUTTONS[mark.button] ?? `button ${mark.button}`} ${mark.kind}`.trim();

/** @param {number} ticks */
function duration(ticks) {
    const seconds = Math.round(ticks * secondsPerTick);
    if (seconds < 60) return `${show(ticks * secondsPerTick)} s`;
    const minutes = Math.floor(seconds / 60);
    return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** @param {string} name */
const colour = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`);

/** Returns round numbers from `low` to `high`, at least `gap` apart.
 * @param {number} low @param {number} high @param {number} gap */
function roundNumbers(low, high, gap) {
    const power = 10 ** Math.floor(Math.log10(gap));
    const step = power * ([1, 2, 5].find((times) => times * power >= gap) ?? 10);
    const first = Math.ceil(low / step);
    return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step + 0);
}

/** Returns how many of the sorted numbers are below `limit`. @param {number[]} sorted @param {number} limit */
function countBelow(sorted, limit) {
    let low = 0;
    for (let high = sorted.length; low < high; ) {
        const middle = (low + high) >>> 1;
        if (sorted[middle] < limit) low = middle + 1;
        else high = middle;
    }
    return low;
}

/** Returns for how long a lane was held before `time`. @param {Lane} lane @param {number} time */
function heldBefore(lane, time) {
    const begun = countBelow(lane.starts, time);
    return begun ? lane.sums[begun - 1] - Math.max(lane.ends[begun - 1] - time, 0) : 0;
}

/** @param {number} player */
function choosePlayer(player) {
    /** @param {string} name @param {string} tint @returns {Lane} */
    const lane = (name, tint) => ({ name, colour: tint, starts: [], ends: [], sums: [] });
    const actions = replay.actions.map((name) => lane(name, "held"));
    const pointer = new Map(KINDS.slice(2).map((kind) => [kind, lane(`${kind}s`, kind)]));
    view.player = player;
    view.marks = [];
    for (const [tick, owner, number, what, button = 0, ...steps] of replay.events) {
        if (owner !== player) continue;
        const kind = KINDS[number];
        const into = pointer.get(kind) ?? actions[Number(what)];
        if (kind === "release") {
            into.ends[into.ends.length - 1] = tick - 1;
            continue;
        }
        into.starts.push(tick - 1);
        into.ends.push(kind === "hold" ? replay.ticks : tick);
        if (kind === "hold") continue;
        const places = steps.map(toWorld);
        view.marks.push({ tick, kind, button, target: String(what), at: places.slice(0, 2), from: places.slice(2) });
    }
    view.lanes = [...actions, ...[...pointer.values()].filter((used) => used.starts.length)];
    byId("names").replaceChildren();
    for (const each of view.lanes) {
        let sum = 0;
        each.sums = each.starts.map((start, i) => (sum += each.ends[i] - start));
        const name = add(byId("names"), "div", each.name);
        name.title = each.name;
        if (each.colour !== "held" || !sum) name.style.color = `var(--${sum ? each.colour : "soft"})`;
    }
    byId("pointer").hidden = !view.marks.length && !replay.trails[player].points.length;
    timeline.style.height = `${(view.lanes.length + 1) * LANE_HEIGHT}px`;
}

/** @param {number} steps */
function toWorld(steps) {
    return steps / replay.pointSteps;
}

/** Clears a canvas, and returns a pen that draws on it in CSS pixels. @param {HTMLCanvasElement} canvas */
function penFor(canvas) {
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = "11px system-ui, sans-serif";
    return pen;
}

/** Each column of pixels is as strong as the share of its ticks that were held, so no press is too short to see.
 * @param {CanvasRenderingContext2D} pen @param {Lane} lane @param {number} top @param {number} width */
function drawLane(pen, lane, top, width) {
    const perPixel = (view.to - view.from) / width;
    pen.fillStyle = colour(lane.colour);
    for (let x = 0, before = heldBefore(lane, view.from); x < width; x++) {
        const after = heldBefore(lane, view.from + (x + 1) * perPixel);
        pen.globalAlpha = Math.min(0.35 + (after - before) / perPixel, 1);
        if (after > before) pen.fillRect(x, top + 5, lane.colour === "held" ? 1 : 2, LANE_HEIGHT - 10);
        before = after;
    }
    pen.globalAlpha = 1;
}

function listTotals() {
    byId("totals").replaceChildren();
    for (const lane of view.lanes) {
        const count = countBelow(lane.starts, view.to) - countBelow(lane.starts, view.from);
        const share = (heldBefore(lane, view.to) - heldBefore(lane, view.from)) / (view.to - view.from);
        const percent = share < 0.01 ? "<1" : Math.round(share * 100);
        const held = share ? `${counted(count, "press", "presses")} · held ${percent}%` : "not held";
        add(byId("totals"), "div", lane.colour === "held" ? held : show(count));
    }
}

function drawTimeline() {
    const pen = penFor(timeline);
    const width = timeline.clientWidth;
    const perPixel = (view.to - view.from) / width;
    for (const tick of roundNumbers(view.from + 1, view.to, Math.max(perPixel * 80, 1))) {
        const x = Math.round((tick - 1 - view.from) / perPixel);
        pen.fillStyle = colour("line");
        pen.fillRect(x, 6, 1, timeline.clientHeight);
        pen.fillStyle = colour("soft");
        if (x + 4 + pen.measureText(show(tick)).width < width) pen.fillText(show(tick), x + 4, 16);
    }
    view.lanes.forEach((lane, row) => {
        pen.fillStyle = colour("line");
        pen.fillRect(0, (row + 1) * LANE_HEIGHT, width, 1);
        drawLane(pen, lane, (row + 1) * LANE_HEIGHT, width);
    });
    const [first, last] = [Math.floor(view.from) + 1, Math.min(Math.ceil(view.to), replay.ticks)];
    byId("range").textContent = last ? `ticks ${show(first)} to ${show(last)}` : "no ticks";
}

/** @param {number[][]} points */
function boxAround(points) {
    const low = [0, 1].map((axis) => points.reduce((least, at) => Math.min(least, at[axis]), Infinity));
    const high = [0, 1].map((axis) => points.reduce((most, at) => Math.max(most, at[axis]), -Infinity));
    return { low, high, side: Math.max(high[0] - low[0], high[1] - low[1]) };
}

/** A game may keep a tray or a menu far off in its world, and a scale that held it would make one blob of the rest.
 * So this cuts the points at their widest gap, and returns only the side with most of the `anchors`, if the gap is
 * `FAR_OFF` times as wide as that side.
 * @param {number[][]} points @param {number[][]} anchors @returns {number[][]} */
function withoutFarOff(points, anchors) {
    for (const axis of [0, 1]) {
        const sorted = Float64Array.from(points, (at) => at[axis]).sort();
        const gaps = sorted.map((value, i) => (i ? value - sorted[i - 1] : 0));
        const gap = gaps.reduce((widest, each) => Math.max(widest, each));
        const cut = sorted[gaps.indexOf(gap)];
        const above = 2 * anchors.filter((at) => at[axis] >= cut).length >= anchors.length;
        /** @param {number[]} at */
        const isKept = (at) => at[axis] >= cut === above;
        const kept = points.filter(isKept);
        const { side } = boxAround(kept);
        if (side > 0 && gap > FAR_OFF * side) return withoutFarOff(kept, anchors.filter(isKept));
    }
    return points;
}

/** Returns the points that the plot's scale must hold. @param {Mark[]} marks @param {number[][]} trail */
function pointsToFit(marks, trail) {
    if (!marks.length) return withoutFarOff(trail, trail);
    const ends = marks.map((mark) => mark.at);
    const marked = ends.concat(marks.map((mark) => mark.from).filter((from) => from.length));
    const kept = withoutFarOff(marked, ends);
    if (kept.length === marked.length) return withoutFarOff(marked.concat(trail), ends);
    // A drag from far off may leave a trail all the way, with no gap to cut it at.
    const { low, high, side } = boxAround(kept);
    /** @param {number} value @param {number} axis */
    const isNear = (value, axis) => value >= low[axis] - side / 2 && value <= high[axis] + side / 2;
    return kept.concat(trail.filter((at) => at.every(isNear)));
}

/** Draws a grid that fits the points, equal on both axes, and returns where a world position is on the canvas.
 * One that is beyond the canvas is put at its edge.
 * @param {CanvasRenderingContext2D} pen @param {number[][]} points */
function drawGrid(pen, points) {
    const size = [pen.canvas.clientWidth, pen.canvas.clientHeight];
    const { low, high } = boxAround(points);
    const room = size.map((side) => Math.max(side - 70, 1));
    const perPixel = Math.max(...room.map((side, axis) => Math.max(high[axis] - low[axis], 1) / side));
    const corner = size.map((side, axis) => (low[axis] + high[axis] - side * perPixel) / 2);
    for (const axis of [0, 1]) {
        for (const value of roundNumbers(corner[axis], corner[axis] + size[axis] * perPixel, perPixel * 60)) {
            const at = Math.round((value - corner[axis]) / perPixel);
            pen.fillStyle = colour("line");
            pen.fillRect(axis ? 0 : at, axis ? at : 0, axis ? size[0] : 1, axis ? 1 : size[1]);
            pen.fillStyle = colour("soft");
            const clear = axis ? at > 14 && at < size[1] - 14 : at < size[0] - 40;
            if (clear) pen.fillText(show(value), axis ? 0 : at + 4, axis ? at - 4 : size[1] - 3);
        }
    }
    /** @param {number[]} at @param {number} axis */
    const pixel = (at, axis) => clamp((at[axis] - corner[axis]) / perPixel, 6, size[axis] - 6);
    /** @param {number[]} at @returns {[number, number]} */
    return (at) => [pixel(at, 0), pixel(at, 1)];
}

/** @param {number} tick */
const isShown = (tick) => tick > view.from && tick - 1 < view.to;

/** @param {Mark[]} marks */
function drawPlot(marks) {
    const pen = penFor(/** @type {HTMLCanvasElement} */ (byId("plot")));
    const { stride, points } = replay.trails[view.player];
    const trail = points.filter(([tick]) => isShown(tick)).map(([, x, y]) => [toWorld(x), toWorld(y)]);
    const placed = marks.filter((mark) => mark.at.length);
    const count = trail.length + placed.length + placed.filter((mark) => mark.from.length).length;
    byId("plot-note").textContent = "No point here.";
    if (!count) return;
    const fitted = pointsToFit(placed, trail);
    const sample = stride > 1 ? ` One point in ${show(stride)} is drawn, and every click.` : "";
    const beyond = fitted.length < count ? " Points far off from the rest are drawn at the edge." : "";
    byId("plot-note").textContent = `World units: x across, y or z down.${sample}${beyond}`;
    const place = drawGrid(pen, fitted);
    /** @param {number[]} at @param {number} radius */
    const outline = (at, radius, square = false) => {
        const [x, y] = place(at);
        pen.beginPath();
        if (square) pen.rect(x - radius, y - radius, 2 * radius, 2 * radius);
        else pen.arc(x, y, radius, 0, 2 * Math.PI);
        return pen;
    };
    pen.fillStyle = colour("held");
    pen.globalAlpha = trail.length > 4000 ? 0.25 : 0.5;
    for (const at of trail) outline(at, 1.3).fill();
    const crowded = placed.length > 500;
    const tints = new Map(KINDS.map((kind) => [kind, colour(kind)]));
    pen.globalAlpha = crowded ? 0.5 : 0.9;
    pen.lineWidth = crowded ? 0.15 : 1;
    for (const mark of placed) {
        pen.fillStyle = pen.strokeStyle = tints.get(mark.kind) ?? "";
        const radius = crowded ? 1.8 : 4.5;
        outline(mark.at, radius, BUTTONS[mark.button] !== "left").fill();
        if (!mark.from.length) continue;
        outline(mark.from, radius);
        pen.moveTo(...place(mark.at));
        pen.lineTo(...place(mark.from));
        pen.stroke();
    }
}

/** @param {Mark[]} marks */
function listMarks(marks) {
    byId("marks").replaceChildren();
    for (const mark of marks.slice(0, LISTED_MARKS)) {
        const row = add(byId("marks"), "tr");
        add(row, "td", show(mark.tick));
        add(row, "td", showKind(mark)).style.color = `var(--${mark.kind})`;
        add(row, "td", mark.target);
        add(row, "td", showPoint(mark.at));
        add(row, "td", showPoint(mark.from));
    }
    const more = `The first ${LISTED_MARKS} of ${show(marks.length)}. Zoom in on the timeline for the rest.`;
    byId("marks-note").textContent = marks.length > LISTED_MARKS ? more : marks.length ? "" : "None here.";
}

function draw() {
    const marks = view.marks.filter((mark) => isShown(mark.tick));
    listTotals();
    drawTimeline();
    listMarks(marks);
    if (!byId("pointer").hidden) drawPlot(marks);
}

let pendingDraw = 0;

/** @param {number} from @param {number} span */
function setRange(from, span) {
    view.from = clamp(from, 0, length - span);
    view.to = view.from + span;
    cancelAnimationFrame(pendingDraw);
    pendingDraw = requestAnimationFrame(draw);
}

/** @param {number} factor @param {number} anchor The share of the width that stays still. */
function zoom(factor, anchor = 0.5) {
    const before = view.to - view.from;
    const span = Math.min(Math.max(before * factor, FEWEST_TICKS), length);
    setRange(view.from + (before - span) * anchor, span);
}

/** @param {number} share */
function pan(share) {
    setRange(view.from + (view.to - view.from) * share, view.to - view.from);
}

/** A pixel may be many ticks, so the nearest mark in the pointer's lane counts as under it.
 * @param {PointerEvent} event */
function tickUnder(event) {
    const perPixel = (view.to - view.from) / timeline.clientWidth;
    const time = view.from + event.offsetX * perPixel;
    const lane = view.lanes[Math.floor(event.offsetY / LANE_HEIGHT) - 1];
    let tick = Math.floor(time) + 1;
    if (lane) {
        const next = countBelow(lane.starts, time);
        const since = time - (lane.ends[next - 1] ?? -Infinity);
        const until = (lane.starts[next] ?? Infinity) - time;
        const near = since >= 0 && Math.min(since, until) <= HOVER_PIXELS * perPixel;
        if (near) tick = since < until ? lane.ends[next - 1] : lane.starts[next] + 1;
    }
    return clamp(tick, Math.floor(view.from) + 1, Math.min(Math.ceil(view.to), replay.ticks));
}

/** @param {Mark} mark */
function describeMark(mark) {
    const from = mark.from.length ? `from ${showPoint(mark.from)} to` : "at";
    return [showKind(mark), mark.target, mark.at.length && `${from} ${showPoint(mark.at)}`].filter(Boolean).join(" ");
}

/** @param {PointerEvent} event */
function followPointer(event) {
    if (timeline.hasPointerCapture(event.pointerId)) pan(-event.movementX / timeline.clientWidth);
    if (!replay.ticks) return;
    const tick = tickUnder(event);
    const actions = view.lanes.slice(0, replay.actions.length);
    const held = actions.filter((lane) => heldBefore(lane, tick) > heldBefore(lane, tick - 1));
    const marks = view.marks.filter((mark) => mark.tick === tick);
    const names = [...held.map((lane) => lane.name), ...marks.map(describeMark)].join(" · ");
    byId("readout").textContent = `Tick ${show(tick)}, at ${duration(tick)}: ${names || "nothing held"}`;
}

function listen() {
    byId("in").onclick = () => zoom(1 / 3);
    byId("out").onclick = () => zoom(3);
    byId("all").onclick = () => setRange(0, length);
    timeline.onpointerdown = (event) => timeline.setPointerCapture(event.pointerId);
    timeline.onpointermove = followPointer;
    timeline.onpointerleave = () => (byId("readout").textContent = HELP);
    timeline.onkeydown = (event) => {
        if (event.key === "ArrowLeft" || event.key === "ArrowRight") pan(event.key === "ArrowLeft" ? -0.2 : 0.2);
    };
    timeline.onwheel = (event) => {
        if (!event.ctrlKey && !event.metaKey) return;
        event.preventDefault();
        zoom(2 ** (event.deltaY / 200), event.offsetX / timeline.clientWidth);
    };
    const players = /** @type {HTMLSelectElement} */ (byId("player"));
    for (let player = 0; player < replay.players; player++) add(players, "option", `Player ${player}`);
    players.hidden = replay.players === 1;
    players.onchange = () => {
        choosePlayer(players.selectedIndex);
        draw();
    };
    addEventListener("resize", draw);
    matchMedia("(prefers-color-scheme: dark)").onchange = draw;
}

function describe() {
    document.title = `${replay.file} · replay report`;
    byId("title").textContent = replay.file;
    byId("subtitle").textContent = replay.game ? `A replay of ${replay.game} ${replay.version}` : "A replay";
    byId("fault").textContent = `Only part of it could be read: ${replay.fault}`;
    byId("fault").hidden = !replay.fault;
    byId("readout").textContent = HELP;
    /** @param {string} kind */
    const total = (kind) => show(replay.events.filter((event) => KINDS[event[2]] === kind).length);
    const facts = {
        Length: duration(replay.ticks),
        Ticks: `${show(replay.ticks)} ${replay.variableTicks ? "of variable length" : `at ${replay.rate} Hz`}`,
        Players: show(replay.players),
        Presses: total("hold"),
        Clicks: total("click"),
        Seed: replay.seed,
        "Last hash": replay.hash ?? "none",
    };
    for (const [name, value] of [...Object.entries(facts), ...replay.settings]) {
        const fact = add(byId("facts"), "div");
        add(fact, "dt", name);
        add(fact, "dd", value);
    }
}

describe();
choosePlayer(0);
listen();
draw();
