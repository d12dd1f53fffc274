# The Major Wounds table, in order: the first die picks a place, and the second one of its six wounds.
# Each takes 1 to 3 ability points. Ids come from keys: never change a released key.

- place: Head
  wounds:
    split-scalp:
      icon: stitched-wound
      losses: { cha: 1 }
      text: It closes in a white ridge where no hair will grow.
    ringing-skull:
      icon: knocked-out-stars
      losses: { wis: 1 }
      text: One thin note sounds day and night, over every footstep behind you.
    burst-eardrum:
      icon: human-ear
      losses: { dex: 1, wis: 1 }
      text: Half the world goes quiet, and the ground never again lies quite level.
    dented-brow:
      icon: skull-crack
      losses: { int: 2 }
      text: A thumb fits in the hollow. Names and numbers drain into it.
    cracked-skull:
      icon: broken-skull
      losses: { int: 2, wis: 1 }
      text: The bone knits, but noon brings a pain that blots out thought.
    staved-in-skull:
      name: Staved-in skull
      icon: chopped-skull
      losses: { int: 1, wis: 1, dex: 1 }
      text: Someone picks out the splinters and caps the hole with shell. You wake slower, and stay so.

- place: Face
  wounds:
    flattened-nose:
      icon: nose-side
      losses: { cha: 1 }
      text: It sets sideways and whistles when you run.
    shattered-teeth:
      icon: tooth
      losses: { con: 1 }
      text: You spit them into the sand. Dried meat is beyond you now.
    opened-cheek:
      icon: scar-wound
      losses: { cha: 2 }
      text: The scar hauls your lip into a sneer that you cannot put away.
    broken-jaw:
      icon: jawbone
      losses: { con: 1, cha: 1 }
      text: It mends crooked. Words and water both leak from one side.
    left-eye-lost:
      icon: eyepatch
      losses: { dex: 1, wis: 1 }
      lostPart: leftEye
      text: A flash of white, then nothing on that side for ever. Dust gathers in the socket.
    right-eye-lost:
      icon: bleeding-eye
      losses: { dex: 1, wis: 1, cha: 1 }
      lostPart: rightEye
      text: The blow takes the eye and the brow above it. Strangers talk to your shoulder.

- place: Torso
  wounds:
    cracked-ribs:
      icon: ribcage
      losses: { con: 1 }
      text: They heal in a knot that catches every deep breath.
    torn-flank:
      icon: claw-slashes
      losses: { str: 1 }
      text: The muscle draws up short, and you lift with a hitch.
    broken-collarbone:
      icon: broken-bone
      losses: { str: 1, dex: 1 }
      text: One shoulder rides a hand lower than the other.
    pierced-lung:
      icon: lungs
      losses: { con: 2 }
      text: Pink froth, then a long fever. Every dune is a mountain afterwards.
    opened-belly:
      icon: bowels
      losses: { con: 2, str: 1 }
      text: You hold it all in until someone finds a needle. Food is never a pleasure again.
    twisted-spine:
      icon: spinal-coil
      losses: { str: 1, dex: 1, con: 1 }
      text: Something shifts that should not. You rise bent, like a tree on a windy ridge.

- place: Left arm
  wounds:
    lost-fingertips:
      icon: hand-bandage
      losses: { dex: 1 }
      text: Two fingers of the left hand end early, and still itch where they used to be.
    gouged-forearm:
      icon: arm-bandage
      losses: { str: 1 }
      text: You threw up your left arm in time. A furrow runs from wrist to elbow.
    crushed-wrist:
      icon: skeletal-hand
      losses: { dex: 2 }
      text: The small bones of the left wrist fuse into one.
    shattered-elbow:
      icon: arm-sling
      losses: { str: 1, dex: 1 }
      text: The left arm will neither straighten nor quite reach your mouth.
    left-hand-lost:
      icon: severed-hand
      losses: { dex: 2 }
      lostPart: leftHand
      text: It lies in the dust, still gripping. That arm holds nothing and cannot punch.
    left-arm-lost:
      icon: amputation
      losses: { str: 2, dex: 1 }
      lostPart: leftArm
      text: Gone above the elbow and sealed with a hot stone. That side holds nothing and cannot punch.

- place: Right arm
  wounds:
    broken-knuckles:
      icon: hand-bandage
      losses: { dex: 1 }
      text: The right hand sets like a bag of pebbles, and aches before a storm.
    torn-shoulder:
      icon: arm-bandage
      losses: { str: 1 }
      text: The right arm goes back into its socket, but it knows the way out now.
    severed-sinew:
      icon: open-wound
      losses: { str: 2 }
      text: A cord parts in the right arm and rolls up under the skin.
    splintered-forearm:
      icon: arm-sling
      losses: { str: 1, dex: 1 }
      text: Both bones of the right arm break, and each heals to the other.
    right-hand-lost:
      icon: severed-hand
      losses: { dex: 2 }
      lostPart: rightHand
      text: You try to close your fingers and see why not. That arm holds nothing and cannot punch.
    right-arm-lost:
      icon: amputation
      losses: { str: 2, dex: 1 }
      lostPart: rightArm
      text: Taken at the shoulder, and the birds have it by dusk. That side holds nothing and cannot punch.

- place: Legs
  wounds:
    crushed-toes:
      icon: barefoot
      losses: { dex: 1 }
      text: Any tracker could pick your footprint out of a thousand.
    gashed-thigh:
      icon: bleeding-wound
      losses: { con: 1 }
      text: You leave a jarful of blood in the sand and never seem to get it all back.
    split-kneecap:
      icon: knee-bandage
      losses: { dex: 2 }
      text: It grinds like a millstone, and gives way without warning.
    broken-hip:
      icon: pelvis-bone
      losses: { str: 1, dex: 1 }
      text: You walk with a roll, and sleep on one side only.
    left-leg-lost:
      icon: wooden-pegleg
      losses: { dex: 2, con: 1 }
      lostPart: leftLeg
      text: Off below the knee. Some beast's shinbone takes its place, and your stride is halved.
    right-leg-lost:
      icon: leg
      losses: { str: 1, dex: 2 }
      lostPart: rightLeg
      text: What the blow began, a flint saw finishes. You go on a crutch, and your stride is halved.
