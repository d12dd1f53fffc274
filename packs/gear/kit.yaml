# The format is described in weapons.yaml. A weight or a price is for one of a stack.

- folder: Ammunition
  each: { type: gear, quantity: 20 }
  entries:
    arrows: { icon: quiver, ammunition: arrow, weight: 0.1, price: 0.1, text: Reeds fletched with vulture. }
    bolts:
      { icon: arrow-cluster, ammunition: bolt, weight: 0.1, price: 0.2, text: Stubby darts with hide vanes. }
    sling-stones:
      { icon: stone-pile, ammunition: stone, weight: 0.1, price: 0.01, text: Rounded by a river long dead. }

# `capacity` is in pints, and `weight` is the empty vessel's.
- folder: Water
  each: { type: gear }
  entries:
    water-gourd:
      {
        icon: round-bottom-flask,
        capacity: 2,
        weight: 0.5,
        price: 0.2,
        text: Small enough to hide from friends.,
      }
    waterskin:
      { icon: waterskin, capacity: 8, weight: 1, price: 1, text: It tastes of the animal. Nobody complains. }
    great-waterskin:
      { icon: waterskin, capacity: 16, weight: 2, price: 3, text: A whole hide tied off at the legs. }
    water-jar:
      { icon: amphora, capacity: 32, weight: 10, price: 2, text: Glazed clay with the well-keeper's seal. }
    water-cask:
      { icon: barrel, capacity: 80, weight: 20, price: 15, text: Caravans sleep in a ring around these. }

- folder: Desert kit
  each: { type: gear }
  entries:
    backpack: { icon: knapsack, weight: 2, price: 2, text: Hide on a frame of ribs. }
    rations: { icon: meat, weight: 1, price: 0.5, text: One day of dried lizard and seed cake. }
    block-of-salt:
      { icon: stone-block, weight: 1, price: 2, text: Medicine on the march and money at the end of it. }
    desert-robe: { icon: cloak, weight: 2, price: 1, text: Loose cloth the colour of the next dune. }
    dust-veil:
      { icon: turban, weight: 0.2, price: 0.2, text: Three yards of gauze between your lungs and the wind. }
    slit-goggles:
      { icon: blindfold, weight: 0.1, price: 1, text: A strip of bone that narrows the salt glare to a line. }
    sandals:
      { icon: sandal, weight: 1, price: 0.5, text: Soled three times over. The ground can cook an egg. }
    awning: { icon: desert-camp, weight: 6, price: 4, text: Shade for four if they are on good terms. }
    tent: { icon: camping-tent, weight: 15, price: 10, text: Low black felt that lets a sandstorm pass over. }
    blanket: { icon: blanket, weight: 3, price: 1, text: Cursed all day and blessed an hour after dark. }
    rope: { icon: rope-coil, weight: 6, price: 2, text: Fifty feet of cactus fibre. Most wells are deeper. }
    grappling-hook: { icon: grapple, weight: 2, price: 3, text: Three talons lashed back to back. }
    digging-spade: { icon: spade, weight: 3, price: 1, text: For seeps if you are lucky and graves if not. }
    fire-kit: { icon: flint-spark, weight: 0.5, price: 0.5, text: A bow drill and a pouch of dried dung. }
    torch: { icon: primitive-torch, weight: 1, price: 0.1, text: An hour of light and a stink of resin. }
    clay-lamp: { icon: magic-lamp, weight: 1, price: 0.5, text: Burns any fat you can bear not to eat. }
    cooking-pot:
      { icon: cooking-pot, weight: 3, price: 0.5, text: Its lid is sealed with dough to keep the steam. }
    dew-cloth:
      { icon: water-drop, weight: 1, price: 3, text: Spread at dusk and wrung into the mouth at dawn. }
    healers-bundle:
      {
        name: Healer's bundle,
        icon: herbs-bundle,
        weight: 1,
        price: 8,
        text: Thorn needles and a pot of bitter sap.,
      }
    knapping-kit:
      { icon: stone-crafting, weight: 2, price: 2, text: An antler and a hammerstone in a scarred apron. }
    signal-mirror:
      { icon: mirror-mirror, weight: 0.5, price: 5, text: Polished black glass. Raiders see it too. }
    signal-horn: { icon: hunting-horn, weight: 1, price: 3, text: One blast for water and two for riders. }
    map-of-wells:
      { icon: treasure-map, weight: 0.1, price: 50, text: Inked on skin. Half of them are crossed out. }
    shackles: { icon: manacles, weight: 2, price: 4, text: Rawhide put on wet and left to tighten. }
