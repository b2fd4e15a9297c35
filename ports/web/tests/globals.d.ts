declare const mode4: {
  script(text: string): Promise<any[]>;
  headless(text: string, options?: { run?: string; seed?: number }): Promise<any[]>;
};

interface Window {
  /** Whatever a test notes in the page. */
  seen: any;
}
