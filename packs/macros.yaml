self-check:
  name: Self-check
  icon: checklist
  command: await game.system.api.selfCheck();
