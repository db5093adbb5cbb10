/** National grids, as PROJ gives them from the EPSG data set. */
const GRIDS: Readonly<Record<number, string>> = {
  2056: "+proj=somerc +lat_0=46.9524055555556 +lon_0=7.43958333333333 +k_0=1 +x_0=2600000 +y_0=1200000 +ellps=bessel +towgs84=674.374,15.056,405.346",
  21781:
    "+proj=somerc +lat_0=46.9524055555556 +lon_0=7.43958333333333 +k_0=1 +x_0=600000 +y_0=200000 +ellps=bessel +towgs84=674.374,15.056,405.346",
  2154: "+proj=lcc +lat_0=46.5 +lon_0=3 +lat_1=49 +lat_2=44 +x_0=700000 +y_0=6600000 +ellps=GRS80",
  27700:
    "+proj=tmerc +lat_0=49 +lon_0=-2 +k=0.9996012717 +x_0=400000 +y_0=-100000 +ellps=airy +towgs84=446.448,-125.157,542.06,0.15,0.247,0.842,-20.489",
  2157: "+proj=tmerc +lat_0=53.5 +lon_0=-8 +k=0.99982 +x_0=600000 +y_0=750000 +ellps=GRS80",
  28992:
    "+proj=sterea +lat_0=52.1561605555556 +lon_0=5.38763888888889 +k=0.9999079 +x_0=155000 +y_0=463000 +ellps=bessel +towgs84=565.4171,50.3319,465.5524,-0.398957,0.343988,-1.8774,4.0725",
  31370:
    "+proj=lcc +lat_0=90 +lon_0=4.36748666666667 +lat_1=51.1666672333333 +lat_2=49.8333339 +x_0=150000.013 +y_0=5400088.438 +ellps=intl +towgs84=-106.8686,52.2978,-103.7239,0.3366,-0.457,1.8422,-1.2747",
  3812: "+proj=lcc +lat_0=50.797815 +lon_0=4.35921583333333 +lat_1=49.8333333333333 +lat_2=51.1666666666667 +x_0=649328 +y_0=665262 +ellps=GRS80",
  3006: "+proj=utm +zone=33 +ellps=GRS80",
  3067: "+proj=utm +zone=35 +ellps=GRS80",
  3035: "+proj=laea +lat_0=52 +lon_0=10 +x_0=4321000 +y_0=3210000 +ellps=GRS80",
  3034: "+proj=lcc +lat_0=52 +lon_0=10 +lat_1=35 +lat_2=65 +x_0=4000000 +y_0=2800000 +ellps=GRS80",
  3395: "+proj=merc +lon_0=0 +k=1 +datum=WGS84",
  2180: "+proj=tmerc +lat_0=0 +lon_0=19 +k=0.9993 +x_0=500000 +y_0=-5300000 +ellps=GRS80",
  3763: "+proj=tmerc +lat_0=39.6682583333333 +lon_0=-8.13310833333333 +k=1 +ellps=GRS80",
  2100: "+proj=tmerc +lat_0=0 +lon_0=24 +k=0.9996 +x_0=500000 +ellps=GRS80 +towgs84=-199.87,74.79,246.62",
  31287:
    "+proj=lcc +lat_0=47.5 +lon_0=13.3333333333333 +lat_1=49 +lat_2=46 +x_0=400000 +y_0=400000 +ellps=bessel +towgs84=577.326,90.129,463.919,5.137,1.474,5.297,2.4232",
  3416: "+proj=lcc +lat_0=47.5 +lon_0=13.3333333333333 +lat_1=49 +lat_2=46 +x_0=400000 +y_0=400000 +ellps=GRS80",
  3414: "+proj=tmerc +lat_0=1.36666666666667 +lon_0=103.833333333333 +k=1 +x_0=28001.642 +y_0=38744.572 +ellps=WGS84",
  2326: "+proj=tmerc +lat_0=22.3121333333333 +lon_0=114.178555555556 +k=1 +x_0=836694.05 +y_0=819069.8 +ellps=intl +towgs84=-162.619,-276.959,-161.764,0.067753,-2.243648,-1.158828,-1.094246",
  3826: "+proj=tmerc +lat_0=0 +lon_0=121 +k=0.9999 +x_0=250000 +ellps=GRS80",
  5179: "+proj=tmerc +lat_0=38 +lon_0=127.5 +k=0.9996 +x_0=1000000 +y_0=2000000 +ellps=GRS80",
  5186: "+proj=tmerc +lat_0=38 +lon_0=127 +k=1 +x_0=200000 +y_0=600000 +ellps=GRS80",
  2193: "+proj=tmerc +lat_0=0 +lon_0=173 +k=0.9996 +x_0=1600000 +y_0=10000000 +ellps=GRS80",
  2039: "+proj=tmerc +lat_0=31.7343936111111 +lon_0=35.2045169444444 +k=1.0000067 +x_0=219529.584 +y_0=626907.39 +ellps=GRS80 +towgs84=23.772,17.49,17.859,-0.3132,-1.85274,1.67299,-5.4262",
  2227: "+proj=lcc +lat_0=36.5 +lon_0=-120.5 +lat_1=38.4333333333333 +lat_2=37.0666666666667 +x_0=2000000.0001016 +y_0=500000.0001016 +datum=NAD83 +units=us-ft",
  2229: "+proj=lcc +lat_0=33.5 +lon_0=-118 +lat_1=35.4666666666667 +lat_2=34.0333333333333 +x_0=2000000.0001016 +y_0=500000.0001016 +datum=NAD83 +units=us-ft",
  2230: "+proj=lcc +lat_0=32.1666666666667 +lon_0=-116.25 +lat_1=33.8833333333333 +lat_2=32.7833333333333 +x_0=2000000.0001016 +y_0=500000.0001016 +datum=NAD83 +units=us-ft",
  2240: "+proj=tmerc +lat_0=30 +lon_0=-84.1666666666667 +k=0.9999 +x_0=699999.9998984 +datum=NAD83 +units=us-ft",
  2263: "+proj=lcc +lat_0=40.1666666666667 +lon_0=-74 +lat_1=41.0333333333333 +lat_2=40.6666666666667 +x_0=300000 +datum=NAD83 +units=us-ft",
  26943:
    "+proj=lcc +lat_0=36.5 +lon_0=-120.5 +lat_1=38.4333333333333 +lat_2=37.0666666666667 +x_0=2000000 +y_0=500000 +datum=NAD83",
  4647: "+proj=tmerc +lat_0=0 +lon_0=9 +k=0.9996 +x_0=32500000 +ellps=GRS80",
  5650: "+proj=tmerc +lat_0=0 +lon_0=15 +k=0.9996 +x_0=33500000 +ellps=GRS80",
  3301: "+proj=lcc +lat_0=57.5175539305556 +lon_0=24 +lat_1=59.3333333333333 +lat_2=58 +x_0=500000 +y_0=6375000 +ellps=GRS80",
  3346: "+proj=tmerc +lat_0=0 +lon_0=24 +k=0.9998 +x_0=500000 +ellps=GRS80",
  3059: "+proj=tmerc +lat_0=0 +lon_0=24 +k=0.9996 +x_0=500000 +y_0=-6000000 +ellps=GRS80",
  3765: "+proj=tmerc +lat_0=0 +lon_0=16.5 +k=0.9999 +x_0=500000 +ellps=GRS80",
  3794: "+proj=tmerc +lat_0=0 +lon_0=15 +k=0.9999 +x_0=500000 +y_0=-5000000 +ellps=GRS80",
  23700:
    "+proj=somerc +lat_0=47.1443937222222 +lon_0=19.0485717777778 +k_0=0.99993 +x_0=650000 +y_0=200000 +ellps=GRS67 +towgs84=52.17,-71.82,-14.9",
};

const utm = (zone: number, south = "") => `+proj=utm +zone=${zone}${south} +ellps=GRS80`;
const gaussKrueger = (lon: number, falseEasting: number, datum = "+ellps=GRS80") =>
  `+proj=tmerc +lon_0=${lon} +k=1 +x_0=${falseEasting} ${datum}`;
const DHDN = "+ellps=bessel +towgs84=598.1,73.7,418.2,0.202,0.045,-2.455,6.7";
/** The origins of Japan's plane systems I to XIX: degrees north, and degrees and minutes east. */
const JAPAN =
  "33,129d30 33,131 36,132d10 33,133d30 36,134d20 36,136 36,137d10 36,138d30 36,139d50 40,140d50 44,140d15 44,142d15 44,144d15 26,142 26,127d30 26,124 26,131 20,136 26,154".split(
    " ",
  );

function japanPlane(index: number): string {
  const [lat, lon] = JAPAN[index]!.split(",");
  return `+proj=tmerc +lat_0=${lat} +lon_0=${lon} +k=0.9999 +ellps=GRS80`;
}

/** Runs of codes: the first, the last, and the definition of the one so many after the first. */
const SERIES: readonly (readonly [number, number, (index: number) => string])[] = [
  // UTM on WGS 84, ETRS89, NAD83, NAD83(2011), GDA94, GDA2020, SIRGAS 2000 and JGD2011.
  [32601, 32660, (index) => `+proj=utm +zone=${1 + index} +datum=WGS84`],
  [32701, 32760, (index) => `+proj=utm +zone=${1 + index} +south +datum=WGS84`],
  [25828, 25837, (index) => utm(28 + index)],
  [3040, 3049, (index) => utm(28 + index)],
  [26901, 26923, (index) => utm(1 + index)],
  [6330, 6348, (index) => utm(1 + index)],
  [28348, 28358, (index) => utm(48 + index, " +south")],
  [7846, 7859, (index) => utm(46 + index, " +south")],
  [31977, 31985, (index) => utm(17 + index, " +south")],
  [6688, 6692, (index) => utm(51 + index)],
  // Germany's Gauss-Krüger, China's 3° zones with and without their prefix, SWEREF 99's local zones, and Japan.
  [31466, 31469, (index) => gaussKrueger(6 + 3 * index, 2_500_000 + 1e6 * index, DHDN)],
  [4513, 4533, (index) => gaussKrueger(75 + 3 * index, 25_500_000 + 1e6 * index)],
  [4534, 4554, (index) => gaussKrueger(75 + 3 * index, 500_000)],
  [
    3007,
    3018,
    (index) => gaussKrueger([12, 13.5, 15, 16.5, 18, 14.25, 15.75, 17.25, 18.75, 20.25, 21.75, 23.25][index]!, 150_000),
  ],
  [2443, 2461, japanPlane],
  [6669, 6687, japanPlane],
  [3857, 3857, () => "+proj=merc +a=6378137 +b=6378137 +nadgrids=@null"],
  [4326, 4326, () => "+proj=longlat +datum=WGS84"],
];

/** The PROJ string of the systems that road maps are commonly in. Undefined for any other. */
export function epsgDefinition(code: number): string | undefined {
  const series = SERIES.find(([first, last]) => code >= first && code <= last);
  return series ? series[2](code - series[0]) : GRIDS[code];
}
