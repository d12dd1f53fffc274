export {};

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    Actor: {
      "burning-world": {
        /** How many of this NPC its stat block listed, and when it was pasted. One paste has one time. */
        pasted?: { count: number; time: number };
      };
    };
  }
}
