"""Every shared screen by name, as `module:class`. A screen loads on first use, so the menu waits for none."""

SCREENS = {
    "menu": "game.ui.menus.menu:Menu",
    "set-up": "game.ui.menus.set_up:SetUp",
    "name": "game.ui.menus.name_entry:NameEntry",
    "rules": "game.ui.menus.rules_page:RulesPage",
    "options": "game.ui.menus.options:Options",
    "keys": "game.ui.menus.key_options:KeyOptions",
    "credits": "game.ui.menus.credits:Credits",
    "replays": "game.ui.menus.library:Library",
    "records": "game.ui.menus.records:RecordsScreen",
    "message": "game.ui.menus.message:Message",
    "play": "game.ui.play.screen:PlayScreen",
    "pause": "game.ui.play.pause:Pause",
    "confirm-undo": "game.ui.play.pause:ConfirmUndo",
    "result": "game.ui.play.result:Result",
    "replay": "game.ui.play.replay:Replay",
}
