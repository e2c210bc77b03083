class_name TideMenu
extends CenterContainer
## Sets a game up. The options, their limits and the lesson are the library's.

signal started(options: Dictionary, seats: PackedStringArray, practice: bool)
signal resumed
signal loaded

const GAME: String = "turn-the-tide"
const LANGUAGES: Dictionary[String, String] = {"en": "English", "de": "Deutsch"}
const PLAYERS: Array[String] = [TableMatch.PERSON, "easy", "normal", "hard"]

var _options: Dictionary = {}
var _seats: Dictionary[int, String] = {0: TableMatch.PERSON}


func _ready() -> void:
	for locale: String in LANGUAGES:
		%Language.add_item(LANGUAGES[locale])
		if TranslationServer.get_locale().begins_with(locale):
			%Language.select(%Language.item_count - 1)


func open(may_resume: bool, may_load: bool) -> void:
	%Resume.disabled = not may_resume
	%Load.disabled = not may_load
	%Problem.hide()
	_fill()
	show()
	(%Resume if may_resume else %Start).grab_focus(true)


func complain(problem: String) -> void:
	%Problem.text = problem
	%Problem.show()


## After the lighthouses' colours.
func seat_names() -> PackedStringArray:
	return [tr("Red"), tr("Blue"), tr("Gold"), tr("Green"), tr("Violet")]


func _fill() -> void:
	var game: TableGame = TableGame.create(GAME, _options)
	%Title.text = game.title()
	%Lesson.text = game.lesson()
	for old: Control in %Options.get_children():
		old.hide()
		old.queue_free()
	var messages: Dictionary = game.messages().options
	for option: Dictionary in game.describe().options:
		var words: Dictionary = messages[option.name]
		var values: Array = [false, true]
		var labels: Array = [tr("No"), tr("Yes")]
		if option.type == "number":
			values = range(option.min, option.max + 1)
			labels = values.map(str)
		elif option.type == "choice":
			values = option.names
			labels = values.map(
				func(key: String) -> String: return TableGame.translate(words.choices[key])
			)
		var row: OptionButton = _add_row(
			TableGame.translate(words.label), labels, values.find(option.value)
		)
		row.tooltip_text = TideTable.sentence(TableGame.translate(words.help))
		row.item_selected.connect(
			func(index: int) -> void:
				_options[option.name] = values[index]
				_fill()
		)
	var kinds: Array = [tr("Person"), tr("Easy bot"), tr("Normal bot"), tr("Hard bot")]
	for seat: int in game.players():
		var chosen: int = PLAYERS.find(_seats.get_or_add(seat, "normal"))
		var row: OptionButton = _add_row(
			seat_names()[seat], kinds, chosen, Lighthouse.COLOURS[seat]
		)
		row.item_selected.connect(func(index: int) -> void: _seats[seat] = PLAYERS[index])


func _add_row(
	title: String, choices: Array, chosen: int, tint: Color = Color.WHITE
) -> OptionButton:
	var label: Label = Label.new()
	label.text = TideTable.sentence(title)
	label.modulate = tint.lightened(0.4)
	label.size_flags_horizontal = SIZE_EXPAND_FILL
	var row: OptionButton = OptionButton.new()
	row.custom_minimum_size.x = 190
	for choice: String in choices:
		row.add_item(TideTable.sentence(choice))
	row.select(chosen)
	%Options.add_child(label)
	%Options.add_child(row)
	return row


func _on_language_selected(index: int) -> void:
	TranslationServer.set_locale(LANGUAGES.keys()[index])
	_fill()


func _on_start_pressed() -> void:
	started.emit(_options.duplicate(), PackedStringArray(_seats.values()), %Practice.button_pressed)


func _on_resume_pressed() -> void:
	resumed.emit()


func _on_load_pressed() -> void:
	loaded.emit()


func _on_quit_pressed() -> void:
	get_tree().quit()
