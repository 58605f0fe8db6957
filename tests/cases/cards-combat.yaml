# A strength of 1 on the Corps Table first hits on a 4, so a 3 that hits and a 2 that misses show a modifier of exactly 1.

- case: Chlorine Gas helps a German attack
  card: CP15
  units: koblenz (GEc); sedan (FRc)
  do: attack sedan from koblenz (GEc) | cards CP15 | dice 3 1; end
  then: {sedan: none, CP15: removed}
  but:
    - {swap: 3 1 -> 2 1, then: {sedan: (FRc)}}
    - {swap: (GEc) -> AHc, refused: CP15}
    - {do: attack koblenz from sedan (FRc) | cards CP15 | dice 1 3, refused: CP15}

- case: Flamethrowers helps a German attack
  card: CP19
  units: koblenz (GEc); sedan (FRc)
  do: attack sedan from koblenz (GEc) | cards CP19 | dice 3 1; end
  then: {sedan: none, CP19: removed}
  but:
    - {swap: 3 1 -> 2 1, then: {sedan: (FRc)}}
    - {swap: (GEc) -> AHc, refused: CP19}
    - {do: attack koblenz from sedan (FRc) | cards CP19 | dice 1 3, refused: CP19}

- case: Mustard Gas helps a German attack
  card: CP35
  units: koblenz (GEc); sedan (FRc)
  do: attack sedan from koblenz (GEc) | cards CP35 | dice 3 1; end
  then: {sedan: none, CP35: removed}
  but:
    - {swap: 3 1 -> 2 1, then: {sedan: (FRc)}}
    - {swap: (GEc) -> AHc, refused: CP35}
    - {do: attack koblenz from sedan (FRc) | cards CP35 | dice 1 3, refused: CP35}

- case: German Air Superiority helps a German attack
  card: CP40
  units: koblenz (GEc); sedan (FRc)
  do: attack sedan from koblenz (GEc) | cards CP40 | dice 3 1; end
  then: {sedan: none, CP40: face_up}
  but:
    - {swap: 3 1 -> 2 1, then: {sedan: (FRc)}}
    - {swap: (GEc) -> AHc, refused: CP40}
    - {do: attack koblenz from sedan (FRc) | cards CP40 | dice 1 3, refused: CP40}

- case: Von Francois helps Germans who attack Russians
  card: CP3
  played: AP16
  units: oppeln (GEc); czestochowa (RUc)
  do: attack czestochowa from oppeln (GEc) | cards CP3 | dice 3 1; end
  then: {czestochowa: none, CP3: face_up}
  but:
    - {swap: 3 1 -> 2 1, then: {czestochowa: (RUc)}}
    - {swap: (GEc) -> AHc, refused: CP3}
    - {swap: (RUc) -> (ROc), refused: CP3}
    - {add: czestochowa (ROc)}
    - {do: attack oppeln from czestochowa (RUc) | cards CP3 | dice 1 3, refused: CP3}

- case: Panzers help a German attack on clear ground
  card: CP62
  units: sedan (GEc); cambrai (FRc)
  do: attack cambrai from sedan (GEc) | cards CP62 | dice 3 1; end
  then: {cambrai: none, CP62: removed}
  but:
    - {swap: 3 1 -> 2 1, then: {cambrai: (FRc)}}
    - {swap: (GEc) -> AHc, refused: CP62}
    - {swap: sedan -> koblenz & cambrai -> sedan, refused: CP62}
    - {swap: cambrai -> verdun, trenches: verdun ap 1}

- case: The Alpenkorps helps Germans who attack into or out of mountains
  card: CP30
  played: AP17
  units: trent (GEc); verona (ITc)
  do: attack verona from trent (GEc) | cards CP30 | dice 3 1; end
  then: {verona: none, CP30: face_up}
  but:
    - {swap: 3 1 -> 2 1, then: {verona: (ITc)}}
    - {swap: (GEc) -> AHc, refused: CP30}
    - {swap: trent -> koblenz & verona -> sedan, refused: CP30}
    - {swap: trent -> sarajevo & verona -> valjevo & 3 1 -> 4 1, then: {valjevo: none}}
    - {add: trent AHc, do: attack verona from trent AHc | cards CP30 | dice 1 1, refused: CP30}

- case: Liman von Sanders helps Turks, not the Senussi
  card: CP16
  pitfall: 43
  units: qurna TUc; ahwaz (BRc)
  do: attack ahwaz from qurna TUc | cards CP16 | dice 3 1; end
  then: {ahwaz: none, CP16: removed}
  but:
    - {swap: 3 1 -> 2 1, then: {ahwaz: (BRc)}}
    - {swap: TUc -> SNc, refused: CP16}
    - {do: attack qurna from ahwaz (BRc) | cards CP16 | dice 1 3, then: {ahwaz: none}}

- case: Kaisertreu helps Austrians either way
  card: CP57
  destroyed: cracow
  units: cracow AHc; czestochowa (RUc)
  do: attack czestochowa from cracow AHc | cards CP57 | dice 3 1; end
  then: {czestochowa: none, CP57: removed}
  but:
    - {swap: 3 1 -> 2 1, then: {czestochowa: (RUc)}}
    - {swap: AHc -> (GEc), refused: CP57}
    - {do: attack cracow from czestochowa (RUc) | cards CP57 | dice 1 3, then: {czestochowa: none}}

- case: Pleve helps Russians either way
  card: AP4
  played: AP16
  units: czestochowa RUc; oppeln (AHc)
  do: attack oppeln from czestochowa RUc | cards AP4 | dice 3 1; end
  then: {oppeln: none, AP4: removed}
  but:
    - {swap: 3 1 -> 2 1, then: {oppeln: (AHc)}}
    - {swap: RUc -> ROc, refused: AP4}
    - {do: attack czestochowa from oppeln (AHc) | cards AP4 | dice 1 3, then: {oppeln: none}}

- case: Putnik helps Serbs until the end of 1915
  card: AP5
  pitfall: 43
  turn: 7
  destroyed: belgrade
  units: belgrade SBc; timisvar (AHc)
  do: attack timisvar from belgrade SBc | cards AP5 | dice 3 1; end
  then: {timisvar: none, AP5: face_up}
  but:
    - {swap: 3 1 -> 2 1, then: {timisvar: (AHc)}}
    - {do: attack belgrade from timisvar (AHc) | cards AP5 | dice 1 3, then: {timisvar: none}}
    - {turn: 8, refused: AP5}
    - {swap: SBc -> MNc & belgrade -> cetinje & timisvar -> mostar, destroyed: none, refused: AP5}

- case: Hurricane Barrage helps a British attack
  card: AP18
  units: cambrai (BRc); sedan (AHc)
  do: attack sedan from cambrai (BRc) | cards AP18 | dice 3 1; end
  then: {sedan: none, AP18: face_up}
  but:
    - {swap: 3 1 -> 2 1, then: {sedan: (AHc)}}
    - {swap: (BRc) -> FRc, refused: AP18}
    - {swap: (BRc) -> BEFc}
    - {do: attack cambrai from sedan (AHc) | cards AP18 | dice 1 3, refused: AP18}

- case: Allied Air Superiority helps a British or French attack
  card: AP19
  units: cambrai FRc; sedan (AHc)
  do: attack sedan from cambrai FRc | cards AP19 | dice 3 1; end
  then: {sedan: none, AP19: face_up}
  but:
    - {swap: 3 1 -> 2 1, then: {sedan: (AHc)}}
    - {swap: FRc -> BEc, refused: AP19}
    - {swap: FRc -> (BRc), then: {sedan: none}}
    - {do: attack cambrai from sedan (AHc) | cards AP19 | dice 1 3, refused: AP19}

- case: Phosgene helps a French attack
  card: AP21
  units: cambrai FRc; sedan (AHc)
  do: attack sedan from cambrai FRc | cards AP21 | dice 3 1; end
  then: {sedan: none, AP21: removed}
  but:
    - {swap: 3 1 -> 2 1, then: {sedan: (AHc)}}
    - {swap: FRc -> (BRc), refused: AP21}
    - {do: attack cambrai from sedan (AHc) | cards AP21 | dice 1 3, refused: AP21}

- case: The Guards help a Russian attack
  card: AP58
  played: AP16
  units: czestochowa RUc; oppeln (AHc)
  do: attack oppeln from czestochowa RUc | cards AP58 | dice 3 1; end
  then: {oppeln: none, AP58: removed}
  but:
    - {swap: 3 1 -> 2 1, then: {oppeln: (AHc)}}
    - {swap: RUc -> ROc, refused: AP58}
    - {do: attack czestochowa from oppeln (AHc) | cards AP58 | dice 1 3, refused: AP58}

- case: Alpine Troops help Italians who attack alone
  card: AP59
  played: AP17
  units: cambrai ITc; sedan (AHc)
  do: attack sedan from cambrai ITc | cards AP59 | dice 3 1; end
  then: {sedan: none, AP59: face_up}
  but:
    - {swap: 3 1 -> 2 1, then: {sedan: (AHc)}}
    - {swap: ITc -> ITc FRc, refused: AP59}
    - {do: attack cambrai from sedan (AHc) | cards AP59 | dice 1 3, refused: AP59}

- case: A mine helps one British attack on a trench
  pitfall: 44
  card: AP36
  units: cambrai BRc; sedan (AHc)
  trenches: sedan cp 1
  do: attack sedan from cambrai BRc | cards AP36 | dice 3 1; end
  then: {sedan: none, AP36: discard}
  but:
    - {swap: 3 1 -> 2 1, then: {sedan: (AHc)}}
    - {trenches: none, refused: AP36}

- case: Machine guns help entrenched Germans
  card: CP18
  units: cambrai (FRc); sedan (GEc)
  trenches: sedan cp 1
  do: attack sedan from cambrai (FRc) | cards CP18 | dice 1 1; end
  then: {cambrai: none, CP18: face_up}
  but:
    - {add: sedan GEc, swap: (FRc) -> FRc & 1 1 -> 1 2, then: {cambrai: (FRc)}}
    - {trenches: none, refused: CP18}
    - {swap: (GEc) -> AHc, refused: CP18}

- case: Severe Weather adds two for a CP defender in the right place and season
  pitfall: S13
  card: CP4
  turn: 7
  units: czernowitz (RUc); munkacs AHc
  do: attack munkacs from czernowitz (RUc) | cards CP4 | dice 1 2; end
  then: {czernowitz: none, CP4: face_up}
  but:
    - {swap: 1 2 -> 1 1, then: {czernowitz: (RUc)}}
    - {turn: 8, then: {czernowitz: none}}
    - {turn: 9, refused: CP4}
    - {turn: 2, refused: CP4}
    - {turn: 9, cp: czestochowa ivangorod lublin, swap: czernowitz -> sarny & munkacs -> kovel, then: {sarny: none}}
    - {turn: 7, cp: czestochowa ivangorod lublin, swap: czernowitz -> sarny & munkacs -> kovel, then: {sarny: none}}
    - {turn: 8, cp: czestochowa ivangorod lublin, swap: czernowitz -> sarny & munkacs -> kovel, refused: CP4}

- case: Severe Weather adds two for an Allied defender in the right place and season
  pitfall: S13
  card: AP7
  turn: 7
  units: cluj (AHc); munkacs RUc
  ap: czernowitz
  do: attack munkacs from cluj (AHc) | cards AP7 | dice 1 2; end
  then: {cluj: none, AP7: face_up}
  but:
    - {swap: 1 2 -> 1 1, then: {cluj: (AHc)}}
    - {turn: 8, then: {cluj: none}}
    - {turn: 9, refused: AP7}
    - {turn: 2, refused: AP7}
    - {turn: 9, swap: cluj -> lublin & munkacs -> kovel, then: {lublin: none}}
    - {turn: 7, swap: cluj -> lublin & munkacs -> kovel, then: {lublin: none}}
    - {turn: 8, swap: cluj -> lublin & munkacs -> kovel, refused: AP7}

- case: Wireless Intercepts turns a legal flank attempt on Russians into a success
  pitfall: 143
  card: CP2
  played: AP16
  units: breslau GE8; posen (GEc); lodz RUc
  do: attack lodz from breslau GE8 posen (GEc) | flank breslau | cards CP2 | dice 1 6; end
  then: {lodz: none, posen: (GEc), CP2: removed}
  but:
    - {add: lodz ROc, refused: CP2}
    - {swap: GE8 -> AH1 & (GEc) -> AHc, refused: CP2}
    - {trenches: lodz ap 1, refused: 12.3.1}
    - {swap: flank breslau | ->, refused: CP2}

- case: Von Hutier fires first and ignores the trench
  pitfall: 143 75 95 S5
  card: CP44
  played: AP16
  units: breslau (GE8); posen (GEc); lodz (RUc) (ROc)
  trenches: lodz ap 2
  do: attack lodz from breslau (GE8) posen (GEc) | cards CP44 | dice 1 6; end
  then: {lodz: none, posen: (GEc), CP44: removed, trenches.ap.lodz: 2}
  but:
    - {swap: (RUc) -> (ROc), refused: CP44}
    - {swap: (GE8) -> AH1 & (GEc) -> AHc, refused: CP44}
    - {swap: cards -> flank breslau 1 | cards, then: {posen: none}}
    - {swap: CP44 -> CP44 AP6, then: {posen: (GEc), eliminated.count: 1}}

- case: Von Below ignores a trench held by Italians alone
  pitfall: 146
  card: CP43
  played: AP17
  units: trent GEc; verona ITc
  trenches: verona ap 2
  do: attack verona from trent GEc | cards CP43 | dice 2 3 | retreat (ITc) milan; end
  then: {milan: (ITc), trent: GEc, CP43: removed}
  but:
    - {add: verona FRc, refused: CP43}
    - {swap: GEc -> AHc, refused: CP43}
    - {units: metz GEc, do: attack nancy from metz GEc | cards CP43 | dice 1 1, refused: CP43}

- case: Michael adds one, cancels the trench and raises war status in mid-combat
  pitfall: 33
  card: CP49
  played: CP54
  units: sedan (GEc); cambrai (FRc)
  trenches: cambrai ap 2
  do: attack cambrai from sedan (GEc) | cards CP49 | dice 3 3; end
  then: {cambrai: none, sedan: (GEc), war: 12 11, CP49: removed, events.CP49: 9}
  but:
    - {swap: 3 3 -> 2 3, then: {cambrai: (FRc)}}
    - {played: none, refused: CP49}
    - {swap: (GEc) -> AHc, refused: CP49}
    - {do: event CP49, refused: 9.5.4.1}

- case: Blucher cancels the trench, so that nobody stands fast in it
  card: CP50
  played: CP54
  units: sedan GEc; cambrai FRc (FRc)
  trenches: cambrai ap 2
  do: attack cambrai from sedan GEc | cards CP50 | dice 2 1 | defender (FRc) | retreat FRc amiens; end
  then: {amiens: FRc, sedan: GEc, war: 11 11, CP50: removed}
  but:
    - {swap: retreat FRc amiens -> hold FRc, refused: 12.5.3}
    - {played: none, refused: CP50}

- case: The Peace Offensive costs a VP unless somebody advances
  card: CP51
  played: CP54
  units: sedan GEc; chateau-thierry (FRc)
  trenches: chateau-thierry ap 2
  do: attack chateau-thierry from sedan GEc | cards CP51 | dice 2 3 | advance GEc chateau-thierry; end
  then: {vp: 10, chateau-thierry: GEc, CP51: removed}
  but:
    - {swap: '| advance GEc chateau-thierry ->', then: {vp: 9}}
    - {swap: 2 3 | advance GEc chateau-thierry -> 1 3, then: {vp: 9}}
    - {played: none, refused: CP51}

- case: Place of Execution adds two against a French fort
  pitfall: 33 145
  card: CP26
  played: CP13
  units: metz (GEc); nancy (FRc)
  do: attack nancy from metz (GEc) | cards CP26 | dice 2 1; end
  then: {nancy: none, war: 12 11, CP26: removed}
  but:
    - {swap: 2 1 -> 1 1, then: {nancy: (FRc)}}
    - {played: none, refused: CP26}
    - {played: CP13 CP54, refused: CP26}
    - {swap: (GEc) -> AHc, refused: CP26}
    - {destroyed: nancy, refused: CP26}
    - {swap: metz -> aachen & nancy -> liege, refused: CP26}

- case: Place of Execution is a lone event when no French fort stands
  pitfall: 145
  card: CP26
  played: CP13
  destroyed: paris verdun nancy belfort
  do: event CP26; end
  then: {war: 12 11, CP26: removed}
  but:
    - {destroyed: paris verdun nancy, refused: 9.5.4.1}
    - {played: none, refused: CP26}
    - {played: CP13 CP54, refused: CP26}

- case: Kemal puts a Turkish defence on the Army Table, once
  pitfall: 146 44
  card: CP31
  units: basra BRc; qurna TUc
  do: attack qurna from basra BRc | cards CP31 | dice 1 5; end
  then: {basra: none, CP31: discard}
  but:
    - {swap: qurna TUc -> qurna (TUc) (TUc), refused: CP31}
    - {swap: TUc -> SNc, refused: CP31}
    - {do: attack basra from qurna TUc | cards CP31 | dice 1 1, refused: CP31}

- case: Turk Determination is a trench for one combat
  pitfall: 149
  card: CP60
  units: basra BRc; qurna TUc
  do: attack qurna from basra BRc | cards CP60 | dice 3 2; end
  then: {basra: (BRc), qurna: TUc, trenches.cp: none, CP60: removed}
  but:
    - {units: basra BRc; qurna TUc (TUc), swap: 3 2 -> 4 1 | defender (TUc) | hold TUc, then: {qurna: (TUc)}}
    - {trenches: qurna cp 1, refused: CP60}
    - {swap: TUc -> SNc, refused: CP60}

- case: Alberich calls off an attack in France or Belgium
  card: CP64
  mandates: {ap: FR}
  hand: AP14 AP19 CP64
  units: cambrai FR1; sedan GEc; brussels GEc
  do: attack sedan from cambrai FR1 | cards AP19 CP64
  then: {sedan: GEc, cambrai: FR1, mandates.ap: none, AP19: hand, CP64: removed}
  but:
    - {swap: cards AP19 CP64 -> cards CP64; attack brussels from cambrai FR1 | dice 1 1, refused: 12.1.6}
    - {units: sedan FR1; koblenz GEc, do: attack koblenz from sedan FR1 | cards CP64, refused: CP64}
    - {hand: AP35 CP64, do: event AP35; activate attack cambrai; attack sedan from cambrai FR1 | cards CP64, refused: CP64}

- case: They Shall Not Pass holds a French fort for nothing, and survives a tie
  pitfall: 44
  card: AP39
  topic: free-hold
  units: metz GE1; nancy FR1
  do: attack nancy from metz GE1 | cards AP39 | dice 2 1 | hold free; end
  then: {nancy: (FR1), AP39: discard}
  but:
    - {swap: 2 1 | hold free -> 1 1, then: {nancy: FR1, AP39: face_up}}
    - {swap: 2 1 | hold free -> 1 2, then: {AP39: face_up}}
    - {destroyed: nancy, refused: AP39}
    - {swap: FR1 -> BR1, refused: AP39}
    - {swap: metz -> aachen & nancy -> liege, refused: AP39}

- case: Backs to the Wall lets a British army stay for nothing
  card: AP63
  topic: free-hold
  units: sedan GE1; cambrai BR1
  do: attack cambrai from sedan GE1 | cards AP63 | dice 2 1 | hold free; end
  then: {cambrai: (BR1), AP63: removed}
  but:
    - {swap: hold free -> retreat (BR1) amiens, then: {amiens: (BR1), AP63: removed}}
    - {swap: BR1 -> BRc FR1, refused: AP63}
    - {swap: sedan -> aachen & cambrai -> koblenz, refused: AP63}

- case: Maude puts Britons supplied from Basra on the Army Table
  pitfall: 43
  card: AP61
  units: qurna BRc; kut TUc
  do: attack kut from qurna BRc | cards AP61 | dice 3 1; end
  then: {kut: none, eliminated: TUc, AP61: removed}
  but:
    - {swap: BRc -> AUSc, refused: AP61}
    - {swap: qurna -> cairo & kut -> sinai, refused: AP61}
