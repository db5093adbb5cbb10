import { computed, signal } from "@preact/signals";
import type { Notice } from "../../src/api/index.js";

/** The page's own notices, beside the host's. */
export class PageNotices {
  /** With those that were dismissed, the oldest first. */
  readonly all = signal<(Notice & { isDismissed?: true })[]>([]);
  readonly open = computed(() => this.all.value.filter(({ isDismissed }) => !isDismissed));

  add(level: Notice["level"], text: string, group: string): void {
    const key = `page\n${group}\n${text}`;
    const before = this.all.peek().find((notice) => notice.key === key);
    const others = this.all.peek().filter((notice) => notice !== before);
    this.all.value = [...others, { key, group, level, text, count: (before?.count ?? 0) + 1 }];
  }

  /** With no group, all of them. */
  dismiss(group?: string): void {
    this.all.value = this.all
      .peek()
      .map((notice) => ((group ?? notice.group) === notice.group ? { ...notice, isDismissed: true } : notice));
  }
}
