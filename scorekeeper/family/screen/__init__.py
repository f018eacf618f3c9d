"""The toolkit with which a family draws its play screen, as plain data with no Flet in it.

A family's `Display` names two functions, which are called again after every tap. Each is given a `Scene`: the pad with
its game, the words, the palette and the `Room` to fill. One returns a `Board`, the scores; the other a `Dock`, the
keys. Both are made of `Tile`s, boxes whose text is sized to fit. A board gives each tile its `Rect`. A dock lists
`Line`s, in which each tile is some `Pixels` wide or has a `Share` of the rest. `widgets` has the usual keys.

Nothing may move under a finger, so a dock's keys have the same height in every state. Its `Prompt` asks for the next
tap, and what needs more room goes in its panel, which lies over the board.

    def dock(scene: Scene[BankingPad]) -> Dock:
        faces = [widgets.face_key(scene, face, 50) for face in FACES]
        tap = scene.entering(BankingPad.hold)
        hold = widgets.key(scene, "hold", scene.words("key.hold"), tap, strong=True, shortcuts=ENTER)
        keys = [*grid(faces, 6, 50), widgets.last_line(scene, (hold, Share(1)))]
        return Dock([], keys, Prompt(scene.pad.seat, scene.words("hint.first-faces")))

    DISPLAY = Display(dock, turns_board)

Drawing changes nothing; taps do. `scene.entering` makes a tap that calls a method of the pad and saves its result, or
shows its `Refusal`. Any other tap calls one of `scene.actions`. What the dock must remember but not save is a
`DockState`.

A tile's id only names it: keep it the same between drawings, and only what changed is sent. How the screen treats a key
is declared on the tile, by `shortcuts`, `repeats` and `role`. Make whatever is tapped at least `TARGET` pixels large.
"""
