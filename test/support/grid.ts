/* The table editor's grid, read and clicked as it is on screen. */

/** Every row that the grid shows, from the top, as `{ line, [title]: text }`. It scrolls through them, and back. */
export function shownRows(page) {
  return page.evaluate(async () => {
    const viewport = document.querySelector(".slick-viewport");
    const titles = [...document.querySelectorAll(".slick-header-column")].map((one) => one.textContent || "line");
    const rows = [];
    const read = () => {
      for (const cell of viewport.querySelectorAll(".slick-cell")) {
        const row = cell.closest(".slick-row").dataset.row;
        rows[row] = { ...rows[row], [titles[cell.ariaColIndex - 1]]: cell.textContent };
      }
    };
    const isDrawn = () => {
      // The count includes the header.
      const rowCount = viewport.closest("[aria-rowcount]").ariaRowCount - 1;
      const rowAt = (y) => Math.min(rowCount - 1, Math.floor(y / viewport.querySelector(".slick-row").offsetHeight));
      const ends = [viewport.scrollTop, viewport.scrollTop + viewport.clientHeight - 1];
      return ends.every((y) => viewport.querySelector(`.slick-row[data-row="${rowAt(y)}"]`));
    };
    const scrollTo = async (top, left) => {
      const before = [viewport.scrollTop, viewport.scrollLeft].join();
      viewport.scrollTo(left, top);
      if (before === [viewport.scrollTop, viewport.scrollLeft].join()) return;
      await new Promise((resolve) => viewport.addEventListener("scroll", resolve, { once: true }));
      // After a long jump, the grid draws a moment later.
      while (!isDrawn()) await new Promise((resolve) => setTimeout(resolve, 10));
    };
    const { scrollTop, scrollLeft } = viewport;
    for (let top = 0; top < viewport.scrollHeight; top += viewport.clientHeight) {
      for (let left = 0; left < viewport.scrollWidth; left += viewport.clientWidth) {
        await scrollTo(top, left);
        read();
      }
    }
    await scrollTo(scrollTop, scrollLeft);
    // The last is the empty one, for a new row.
    return rows.slice(0, -1);
  });
}

/** Scrolls to a cell and clicks it. `row` is a name, or a place on screen. */
export async function clickCell(page, row, title, options = {}) {
  const place = typeof row === "number" ? row : (await shownRows(page)).findIndex(({ name }) => name === row);
  if (place < 0) throw new Error(`The grid shows no row ${row}`);
  const { x, y } = await page.evaluate(
    async ([at, wanted]) => {
      const viewport = document.querySelector(".slick-viewport");
      const header = [...document.querySelectorAll(".slick-header-column")].find((one) => one.textContent === wanted);
      const height = viewport.querySelector(".slick-row").offsetHeight;
      const left = header.getBoundingClientRect().left - header.parentElement.firstChild.getBoundingClientRect().left;
      const before = [viewport.scrollTop, viewport.scrollLeft].join();
      const within = (now, start, size, room) => Math.min(start, Math.max(now, start + size - room));
      viewport.scrollTo(
        within(viewport.scrollLeft, left, header.offsetWidth, viewport.clientWidth),
        within(viewport.scrollTop, at * height, height, viewport.clientHeight),
      );
      if (before !== [viewport.scrollTop, viewport.scrollLeft].join())
        await new Promise((resolve) => viewport.addEventListener("scroll", resolve, { once: true }));
      const box = viewport.getBoundingClientRect();
      return {
        x: box.left + left - viewport.scrollLeft + header.offsetWidth / 2,
        y: box.top + (at + 0.5) * height - viewport.scrollTop,
      };
    },
    [place, title],
  );
  if (options.shift) await page.keyboard.down("Shift");
  await page.mouse.click(x, y, { clickCount: options.double ? 2 : 1 });
  if (options.shift) await page.keyboard.up("Shift");
}

/** By way of the real clipboard and Ctrl+V. */
export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("Control+v");
}

export const clickButton = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

/** Opens the editor in a page, which may then use the clipboard. */
export async function openEditor(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => roadstage.table.loaded);
  await page.keyboard.press("t");
  await page.locator(".slick-row").first().waitFor();
}

/** Waits until the host has answered all that the page has asked of it about the table. */
export const settled = (page) => page.evaluate(() => roadstage.table.loaded);
