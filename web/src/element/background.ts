// The level of the steady noise behind a voice.

/** Speech dips to the background at least once in this many blocks. */
const MEMORY_BLOCKS = 50;

export class Background {
  private levels: number[] = [];

  /** Note a block's level, and give the lowest of the last two seconds. */
  follow(level: number): number {
    this.levels = [...this.levels, level].slice(-MEMORY_BLOCKS);
    return Math.min(...this.levels);
  }
}
