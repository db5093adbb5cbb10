const [WIDTH, ROW_PX, EVEN_X, PX_PER_DOUBLING] = [780, 30, 470, 80];

/** A bar for each row of the page's table, on a scale of doublings: to the right Roadstage is ahead. */
export function performanceChart(page) {
  const rows = page.split("\n").filter((line) => line.startsWith("|"));
  const bars = rows.slice(2).map((row, at) => {
    const [, work, own, , peer] = row.split("|").map((cell) => cell.trim());
    const [ours, theirs] = [own, peer].map((cell) => Number.parseFloat(cell.replaceAll(",", "")));
    const factor = own.endsWith("fps") ? ours / theirs : theirs / ours;
    const [length, y, isAhead] = [PX_PER_DOUBLING * Math.abs(Math.log2(factor)), 40 + at * ROW_PX, factor >= 1];
    const end = Math.round(isAhead ? EVEN_X + length : EVEN_X - length);
    const label = `${(isAhead ? factor : 1 / factor).toFixed(1)}×`;
    return `<text x="12" y="${y + 14}">${work.replaceAll("`", "")}</text>
<rect x="${Math.min(end, EVEN_X)}" y="${y}" width="${Math.round(length)}" height="19" fill="${isAhead ? "#0072b2" : "#d55e00"}"/>
<text x="${end + (isAhead ? 6 : -6)}" y="${y + 14}" text-anchor="${isAhead ? "start" : "end"}">${label}</text>`;
  });
  const height = 44 + bars.length * ROW_PX;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" font-family="sans-serif" font-size="14" fill="#1c2430">
<title>Roadstage beside its peers</title>
<rect width="${WIDTH}" height="${height}" fill="#fff"/>
<text x="${EVEN_X - 8}" y="24" text-anchor="end" font-weight="bold">behind</text>
<text x="${EVEN_X + 8}" y="24" font-weight="bold">Roadstage is ahead</text>
${bars.join("\n")}
<path d="M${EVEN_X} 10V${height - 6}" stroke="#1c2430"/>
</svg>
`;
}
