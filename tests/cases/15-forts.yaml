- case: A siege takes an army or as many corps as the fort is strong
  pitfall: 121
  units: metz (GEc) (GE4); strasbourg GEc
  do: move (GEc) metz nancy; move GEc strasbourg nancy; end
  then: {forts.nancy: besieged, ap: nancy}
  but:
    - {do: move (GE4) metz nancy; end, then: {forts.nancy: besieged}}
    - {swap: move GEc strasbourg nancy; ->, refused: 11.1.8}

- case: The first units stop at a fort and later ones pass
  pitfall: 122
  units: aachen GE1 GE2
  do: move GE1 aachen liege; move GE2 aachen liege brussels; end
  then: {brussels: GE2}
  but:
    - {swap: move GE1 aachen liege; ->, refused: 15.1.1}

- case: A besieged fort is attacked from inside and fires back
  pitfall: 123
  units: nancy GEc GEc; metz GE4
  do: attack nancy from nancy GEc GEc | dice 1 2
  then: {nancy: GEc (GEc), forts.nancy: besieged}
  but:
    - {swap: GEc GEc | -> GEc GEc metz GE4 |, refused: 15.1.3}

- case: Only spare besiegers attack outwards
  pitfall: 124
  units: nancy GE4 GE5; bar-le-duc (FRc); belfort (FRc)
  do: attack bar-le-duc from nancy GE4 | dice 1 1
  but:
    - {swap: nancy GE4 | -> nancy GE4 GE5 |, refused: 15.2.3}
    - {swap: 1 1 -> 1 1; attack belfort from nancy GE5 | dice 1 1, refused: 15.2.3}
    - {swap: 1 1 -> 1 1; attack nancy from nancy GE5 | dice 1 1}

- case: All besiegers may leave, but not some
  pitfall: 125
  units: nancy GEc GEc
  do: move GEc nancy metz; move GEc nancy strasbourg; end
  then: {forts.nancy: none}
  but:
    - {swap: move GEc nancy strasbourg; ->, refused: 15.2.4}

- case: Losses can end a siege without sending the besiegers away
  pitfall: 126
  units: nancy GEc (GEc)
  do: attack nancy from nancy GEc (GEc) | dice 1 2 | attacker (GEc); end
  then: {nancy: GEc, forts.nancy: none}
  but:
    - {add: bar-le-duc (FRc), do: attack nancy from bar-le-duc (FRc) | dice 4 1 | defender (GEc); end, then: {nancy: GEc, forts.nancy: none}}
    - {add: bar-le-duc FR1, trenches: nancy cp 1, units: nancy GEc GEc, do: attack nancy from bar-le-duc FR1 | dice 3 1 | defender GEc GEc | hold (GEc); end, then: {nancy: (GEc), forts.nancy: none}}
    - {units: gaza BRc BRc, ap: sinai, do: event CP32; remove BRc gaza; end, then: {gaza: BRc, forts.gaza: none}}
    - {units: metz RUc FRc FRc, phase: last-action, do: pass, then: {metz: FRc FRc, forts.metz: none, phase: replacement}}

- case: Supply reaches a broken siege but does not pass it
  pitfall: 126
  units: nancy GEc; bar-le-duc GE1
  ask: supply
  then: {out_of_supply: bar-le-duc}
  but:
    - {add: nancy GEc, then: {out_of_supply: none}}

- case: What is left of a siege may stay, fight, or be brought back to strength
  pitfall: 127
  units: verdun GEc; metz GEc GEc; essen GE1
  reserve: GEc GEc
  do: move GEc GEc metz verdun; end
  then: {forts.verdun: besieged}
  but:
    - {do: move GE1 essen aachen; end, then: {verdun: GEc, forts.verdun: none}}
    - {do: attack verdun from verdun GEc | dice 1 1; end, then: {verdun: (GEc)}}
    - {do: move GEc metz verdun; end, refused: 11.1.8}
    - {do: sr GEc reserve verdun; end, refused: 15.2.4}
    - {do: sr GEc reserve verdun; sr GEc reserve verdun; end, then: {forts.verdun: besieged}}

- case: A fallen fort changes hands at once only if the enemy stands in it
  pitfall: 128
  units: nancy GE4
  do: attack nancy from nancy GE4 | dice 1 1
  then: {forts.nancy: destroyed, cp: nancy, vp: 11}
  but:
    - {units: metz GE4, swap: from nancy -> from metz, then: {forts.nancy: destroyed, ap: nancy, vp: 10}}
    - {units: nancy GEc (GEc), do: attack nancy from nancy GEc (GEc) | dice 5 2 | attacker (GEc), then: {nancy: GEc, cp: nancy, vp: 11}}

- case: Germans leave Russian forts alone until OberOst
  pitfall: 129
  turn: 2
  war: 0 0
  units: tarnow AHc GEc GE8; ivangorod RUc
  do: attack ivangorod from tarnow AHc | dice 1 1
  but:
    - {swap: from tarnow AHc -> from tarnow GEc, refused: 15.1.11}
    - {swap: from tarnow AHc -> from tarnow GEc & ; ivangorod RUc ->, refused: 15.1.11}
    - {units: tarnow GE8, do: move GE8 tarnow ivangorod; end, then: {forts.ivangorod: besieged}}
    - {card: CP11, do: event CP11; end; pass; attack ivangorod from tarnow GEc | dice 1 1, then: {war: 1 0, CP11: removed}}

- case: Russians leave German forts alone on turn 1
  pitfall: 130
  turn: 2
  war: 0 0
  units: plock RU1; lublin RU2
  check: move RU1 plock thorn
  but:
    - {turn: 1, refused: 15.1.12}
    - {check: attack thorn from plock RU1}
    - {turn: 1, check: attack thorn from plock RU1, refused: 15.1.12}
    - {turn: 1, check: attack przemysl from lublin RU2}
    - {turn: 1, check: move RU2 lublin przemysl}

- case: No desert fighting in Summer
  pitfall: 131 S13
  units: cairo BRc; sinai TUc
  check: attack sinai from cairo BRc
  but:
    - {turn: 10, refused: 15.2.5}
    - {turn: 10, check: attack cairo from sinai TUc, refused: 15.2.5}
    - {turn: 1}
    - {turn: 2}
    - {turn: 10, units: sinai NE, check: move NE sinai gaza}

- case: A siege needs a roll above the fort's strength
  pitfall: 132 131
  turn: 10
  war: 4 4
  phase: siege
  units: gaza NE
  ap: sinai
  do: siege gaza 3
  then: {forts.gaza: destroyed, ap: gaza, phase: replacement}
  but:
    - {swap: 3 -> 2, then: {forts.gaza: besieged}}
    - {turn: 2, units: nancy GE1, do: siege nancy 4, then: {forts.nancy: besieged}}
    - {turn: 1, units: nancy GE1, do: siege nancy 5, then: {forts.nancy: destroyed, vp: 11}}
    - {turn: 3, units: nancy GE1, do: siege nancy 3, then: {forts.nancy: destroyed}}
    - {swap: gaza 3 -> metz 3, refused: 15.3.1}
