extends RefCounted
## English with accents, a third longer. Text that shows a plain letter has bypassed translation.

const CODE := "qps"
const PLAIN := "aeousnAEOU"
const MARKED := "äéöüšñÄÉÖÜ"


static func make():
	var english = TranslationServer.find_translations("en", true)[0]
	var translation = Translation.new()
	translation.locale = CODE
	for key in english.get_message_list():
		translation.add_message(key, stretch(english.get_message(key)))
	translation.add_message("language." + CODE, stretch("Pseudo"))
	return translation


## Doubles every third character, but no space, line break or part of a placeholder's syntax.
static func stretch(english):
	var stretched = ""
	var owed = 0
	var in_name = false
	for letter in str(english):
		in_name = letter == "{" or in_name
		if in_name or letter in "|}\n":
			stretched += letter
			in_name = in_name and letter not in ":}"
			continue
		var marked = MARKED[PLAIN.find(letter)] if letter in PLAIN else letter
		stretched += marked
		owed += 1
		if owed >= 3 and letter != " ":
			stretched += marked
			owed -= 3
	return stretched


## Whether text has a word that is not in this language. One letter is a key's label.
static func has_plain_word(text):
	var pattern = "[A-Za-z][{0}]|[{0}][A-Za-z]".format([PLAIN])
	return RegEx.create_from_string(pattern).search(text) != null
