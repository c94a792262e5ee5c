#include "core/riddle/riddle_writing.h"

#include "core/input/characters.h"
#include "core/lesson/bookmark_writer.h"
#include "core/toml/toml_editor.h"

namespace rs {

std::string patchRiddle(std::string text, const Riddle& wanted, const Gallery& gallery)
{
    const Riddle found = readRiddle(text, gallery);
    const bool isRaised = found.format == 1 &&
                          (!fitsFormatOne(wanted) ||
                           (!wanted.job->hasSameRun(*found.job) && !wanted.job->fitsFormatOne()));
    const bool keepsOrder = found.format > 1 || isRaised;
    text = patchBookmarks(std::move(text), found, wanted, keepsOrder);

    TomlEditor editor(std::move(text));
    const TomlNode& root = editor.root();
    if (isRaised)
        editor.set(root, "format", "2");
    if (wanted.title != found.title)
        editor.set(root, "title", tomlString(wanted.title));
    if (wanted.job) {
        setSettings(editor, *found.job, *wanted.job);
        // A step number is valid only for its method.
        setMethod(editor, *found.job, *wanted.job,
                  wanted.step != found.step || wanted.bookmarks != found.bookmarks);
        if (wanted.step != found.step)
            editor.set(root, "step", stepLiteral(wanted.step));
        // A default that depends on the rest of the file may have been changed by these edits.
        text = editor.result();
        editor = TomlEditor(text);
        setSettings(editor, jobIn(editor.root(), text, {}), *wanted.job);
    }
    text = editor.result();
    requireShort(text.size());
    return text;
}

} // namespace rs
