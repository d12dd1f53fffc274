# The format is described in weapons.yaml.

- folder: Armour
  each: { type: armour }
  entries:
    armour:
      armourType: light
      materials:
        leather:
          { icon: leather-armor, weight: 10, price: 5, text: Lizard hide boiled stiff and slit for air. }
        cotton: { icon: robe, weight: 6, price: 4, text: Twenty quilted layers bleached white by the sun. }
    harness:
      armourType: light
      icon: shoulder-armor
      weight: 12
      materials:
        bronze: { price: 500, text: Thin discs strapped over heart and shoulder. They blister by noon. }
    studded-armour:
      armourType: studded
      icon: lamellar
      materials:
        bone: { weight: 15, price: 15, text: A hide coat sewn all over with knuckles. }
        chitin: { weight: 14, price: 20, text: Beetle backs riveted to quilting. They shimmer green. }
        bronze: { weight: 20, price: 800, text: Each stud was a coin of some forgotten country. }
        iron: { weight: 20, price: 1200, text: Nailheads from the ruins. A lifetime went into finding them. }
    mail:
      armourType: mail
      icon: chain-mail
      materials:
        bone: { weight: 22, price: 50, text: Sawn rings laced with gut. It rattles like a dice cup. }
        chitin:
          { icon: scale-mail, weight: 20, price: 70, text: Overlapping scales that flex as they did in life. }
        bronze:
          { icon: scale-mail, weight: 35, price: 3000, text: Splendid at dawn and a griddle by mid-morning. }
        iron: { weight: 35, price: 5000, text: Its rings are counted whenever it changes hands. }
        steel: { weight: 30, text: It pours through the fingers like the water of old stories. }
    plate:
      armourType: plate
      icon: breastplate
      materials:
        wood:
          {
            name: Wooden plate,
            icon: layered-armor,
            weight: 35,
            price: 150,
            text: Lacquered slats on silk cord.,
          }
        chitin:
          { icon: chest-armor, weight: 30, price: 200, text: The shell of a giant beetle scraped clean. }
        bronze: { weight: 50, price: 7000, text: Cast with the muscles of a better-fed age. }
        iron: { weight: 50, price: 10000, text: Worn by those who have others to carry their shade. }
        steel: { weight: 45, text: A dead king's second skin. It was not a blade that killed him. }

- folder: Shields
  each: { type: shield, icon: round-shield }
  entries:
    shield:
      materials:
        leather:
          {
            name: Hide shield,
            icon: tribal-shield,
            weight: 4,
            price: 3,
            text: Rawhide shrunk over a cane hoop.,
          }
        wood:
          {
            name: Wooden shield,
            weight: 6,
            price: 6,
            text: Planks from a wagon that will not be needing them.,
          }
        bone:
          {
            icon: skull-shield,
            weight: 6,
            price: 4,
            text: The brow of a great skull. You peer through the socket.,
          }
        chitin: { icon: turtle-shell, weight: 5, price: 8, text: One wing case. At noon it serves as a roof. }
        bronze: { weight: 10, price: 700, text: Bright enough to signal with and hot enough to bake on. }
        iron: { weight: 12, price: 1100, text: A hatch from the old world with a strap added. }
        steel: { icon: bordered-shield, weight: 9, text: Nobody can read the device upon it. }

- folder: Gauntlets
  each: { type: armour, armourType: gauntlets, icon: gauntlet }
  entries:
    gauntlets:
      materials:
        leather: { icon: gloves, weight: 1, price: 1, text: Hard thongs wound from knuckle to elbow. }
        bone: { weight: 1, price: 3, text: Someone else's knuckles worn over your own. }
        chitin: { weight: 1, price: 5, text: Ridged shell that clicks as the fist closes. }
        bronze: { weight: 2, price: 200, text: An arena prize engraved with the names of its winners. }
        iron: { icon: mailed-fist, weight: 3, price: 350, text: The hand of the law in most cities. }
