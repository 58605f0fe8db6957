// Where things are drawn. One unit of these coordinates is one pixel at the working zoom.

import { facts } from "./facts.js";

// Wider than tall, because a stack is a row of counters.
const SCALE = { x: 2.2, y: 1.7 };

// The API has the Near East as a crowded inset. Here it is enlarged, and set down east of Thrace.
const NEAR_EAST = { from: [1852, 1070], to: [1790, 1320], scale: 1.15 };

// Shifts that keep full stacks apart, and each line clear of the spaces that it does not join.
const NUDGES = {
  aachen: [0, -8], adapazari: [-56, 0], ahwaz: [4, 0], aleppo: [-8, -16], alexandria: [0, -16], amiens: [-8, 0],
  amman: [0, -4], asiago: [-16, 0], augsburg: [-8, 0], baghdad: [-8, 0], baku: [48, 0], "bar-le-duc": [-8, 0],
  batum: [32, 0], beersheba: [4, 0], beirut: [0, 12], bialystok: [-4, 0], bitlis: [8, 0], bologna: [0, 8],
  brun: [12, 8], bursa: [-40, 0], cairo: [-4, 0], calais: [0, 8], "cana-kale": [8, 0], cherbourg: [0, -8],
  constantinople: [-44, 0], czernowitz: [0, -4], dilman: [-4, 0], diyarbakir: [-4, 0], dubno: [0, 4],
  elizabethpol: [56, 0], erivan: [48, 0], eskidor: [-32, 0], florina: [-8, -8], giresun: [24, 0], graz: [12, 0],
  innsbruck: [8, 0], izmir: [0, -8], kars: [52, 0], kayseri: [-8, 0], kharput: [-8, 0], kolin: [-4, 0],
  kronstadt: [-8, 0], kut: [8, -8], larisa: [0, 8], "le-havre": [-12, -12], "le-mans": [0, 4], leipzig: [-4, 0],
  lemberg: [0, -8], libya: [130, 98], liege: [0, -10], lutsk: [0, -8], maggiore: [-8, 0], mannheim: [0, -4],
  mardin: [-4, 0], mef2: [-8, 0], mef3: [0, 4], monastir: [-8, 0], munich: [4, 0], nuremberg: [-8, 0],
  olmutz: [0, -4], ostend: [-8, -16], petrograd: [0, -4], philippoli: [0, -8], ploesti: [8, 0], prague: [-12, 0],
  pskov: [-8, 8], qurna: [0, 4], reval: [8, -8], rize: [12, 0], rouen: [8, 0], salonika: [8, 8], samsun: [-16, 0],
  sedan: [0, -8], sinai: [4, 0], sinope: [-44, 0], spittal: [0, 4], tarnopol: [0, 4], tbilisi: [48, 0],
  timisvar: [-8, 8], trebizond: [24, 0], trent: [-4, 0], trieste: [4, 0], van: [12, 0], venice: [-16, -8],
  verdun: [0, 12], verona: [-4, 0], villach: [4, 0], vitebsk: [0, -4],
};

// Points of open water, which give the land its coasts.
export const SEA = [
  // The Atlantic, the Channel and the North Sea
  [60, 1010], [60, 935], [30, 860], [35, 780], [60, 725], [30, 660], [100, 605], [165, 625], [228, 612], [245, 560],
  [285, 510], [345, 475], [420, 455], [500, 420], [560, 370], [610, 295], [675, 335], [680, 275],
  // The Baltic
  [815, 285], [900, 295], [985, 295], [1070, 270], [1170, 255], [1250, 230], [1255, 160], [1330, 90], [1420, 85],
  [1510, 55], [1590, 0], [1710, 5], [1810, 0],
  // The western Mediterranean and the Adriatic
  [420, 1190], [490, 1210], [570, 1190], [640, 1135], [710, 1135], [750, 1195], [790, 1270], [870, 1325], [940, 1390],
  [1040, 1385], [1120, 1420], [905, 1035], [960, 1065], [1005, 1120], [1040, 1195], [1110, 1225], [1175, 1280],
  [1182, 1350], [1250, 1430], [1330, 1480], [1390, 1560], [1470, 1600],
  // The Aegean and the eastern Mediterranean
  [1470, 1385], [1490, 1450], [1535, 1520], [1665, 1575], [1760, 1560], [1840, 1540], [1930, 1560], [1950, 1620],
  [1660, 1820], [1730, 1750], [1810, 1710], [1880, 1700], [1935, 1690], [1715, 1355], [1890, 1950], [1970, 1980],
  // The Black Sea and the Caspian
  [1830, 985], [1790, 1050], [1765, 1130], [1750, 1220], [1830, 1245], [1900, 1215], [1970, 1200], [2050, 1220],
  [2130, 1245], [2110, 1150], [1910, 970], [2000, 990], [2040, 1080], [2530, 1200], [2540, 1290], [2600, 1380],
  [2530, 1880],
].map(scaled);

function scaled([x, y]) {
  return { x: Math.round(x * SCALE.x), y: Math.round(y * SCALE.y) };
}

export function pointOf(id) {
  const space = facts.spaces.get(id);
  const { from, to, scale } = NEAR_EAST;
  const given = [space.x, space.y];
  const { x, y } = scaled(space.near_east ? given.map((value, i) => to[i] + (value - from[i]) * scale) : given);
  const [right, down] = NUDGES[id] ?? [0, 0];
  return { x: x + right, y: y + down };
}

/** The rectangle around some spaces, with room for their stacks. */
export function boundsOf(ids, margin = { x: 80, y: 46 }) {
  const points = ids.map(pointOf);
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  const [x, y] = [Math.min(...xs) - margin.x, Math.min(...ys) - margin.y];
  return { x, y, width: Math.max(...xs) + margin.x - x, height: Math.max(...ys) + margin.y - y };
}
