// Picks the command, and turns its errors into a message and an exit status.
#include "app/commands.h"
#include "app/console.h"

#include "app/completion.h"
#include "app/system.h"
#include "core/input/characters.h"
#include "core/input/readers.h"
#include "core/puzzles/catalogue.h"
#include "ui/i18n/language.h"

#include <QCoreApplication>

namespace rs::app {
namespace {

Option languageOption()
{
    return {"--lang", "en|zh|ja", Text::tr("the language, if not the system’s")};
}

std::vector<Command> allCommands()
{
    std::vector<Command> commands{windowCommand(),   solveCommand(),    traceCommand(),
                                  judgeCommand(),    checkCommand(),    exportCommand(),
                                  generateCommand(), homeworkCommand(), listCommand()};
    for (Command& command : commands) {
        command.options.push_back(languageOption());
        command.options.push_back({"--help", "", Text::tr("print this help")});
        command.options.push_back({"--version", "", Text::tr("print the version")});
    }
    return commands;
}

/// Finds the command among `words`, and removes its name from them.
const Command& takeCommand(const std::vector<Command>& commands, std::vector<std::string>& words)
{
    std::vector<Option> anyOption;
    std::vector<std::string> names;
    for (const Command& command : commands) {
        for (const Option& option : command.options) {
            if (std::ranges::count(anyOption, option.name, &Option::name) == 0)
                anyOption.push_back(option);
        }
        if (!command.name.empty())
            names.push_back(command.name);
    }
    const Arguments all(words, anyOption);
    if (all.words().empty())
        return commands.front();

    // The first word is a command, or else a puzzle or a file to open.
    if (all.namesFile() && std::ranges::count(names, lowerCase(all.words().front())) == 0)
        return commands.front();
    std::ranges::copy(puzzleIds(), std::back_inserter(names));
    const std::string& name = names[readName(all.words().front(), names, Abbreviations::Refused)];
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end())
        return commands.front();
    words.erase(std::ranges::find(words, all.words().front()));
    return *command;
}

/// Removes what follows the "--" of `check`. It is another program's command line, and not ours.
std::optional<std::vector<std::string>> takeCheckedCommand(std::vector<std::string>& words)
{
    const auto dashes = std::ranges::find(words, "--");
    if (dashes == words.end() || std::ranges::count(words.begin(), dashes, "check", lowerCase) == 0)
        return std::nullopt;
    std::vector<std::string> command(dashes + 1, words.end());
    words.erase(dashes, words.end());
    return command;
}

void printUsage(const Command& command)
{
    printLine("riddlescope " + (command.name.empty() ? "" : command.name + " ") + command.operands);
    printLine("    " + inWords(command.help));
}

void printHelp(const Command& command, const std::vector<Command>& commands)
{
    printUsage(command);
    printLine();
    for (const Option& option : command.options) {
        std::string form = "  " + option.name + " " + option.value;
        form.resize(std::max<std::size_t>(form.size() + 1, 24), ' ');
        printLine(form + inWords(option.help));
    }
    if (!command.name.empty())
        return;
    printLine();
    printLine(Text::tr("These need no display. Each has its own --help."));
    printLine();
    for (const Command& other : std::span(commands).subspan(1))
        printUsage(other);
}

/// Applies `--lang` before the other arguments are parsed, so that their errors are translated.
void chooseLanguage(const std::vector<std::string>& words)
{
    const auto word = std::ranges::find(words, "--lang", optionName);
    if (word == words.end())
        return;
    const bool hasValue =
        plainForm(*word).find('=') != std::string::npos || word + 1 == words.end();
    const Arguments own(std::span(word, hasValue ? 1 : 2), {languageOption()});
    ui::setLanguage(
        *own.read("--lang", [](const std::string& typed) { return &ui::readLanguage(typed); })
             .value());
}

/// An error with a line and column refers to the puzzle's file, whether it arises in reading or in
/// solving, so the file's name is added.
void runCommand(const Command& command, const Arguments& arguments)
{
    try {
        command.run(arguments);
    } catch (const Error& error) {
        if (!error.place())
            throw;
        throw Error(error.report(), arguments.words().front(), error.errorKind());
    }
}

void run(std::span<char*> typed)
{
    prepareStreams();
    ui::setLanguage(ui::systemLanguage());
    std::vector<std::string> words = commandLine(typed);
    QCoreApplication::setApplicationName(QStringLiteral("Riddlescope"));
    QCoreApplication::setApplicationVersion(QStringLiteral(RIDDLESCOPE_VERSION));
    const std::vector<Command> commands = allCommands();
    if (!words.empty() && words.front() == "--complete") {
        for (const std::string& offer : completions(commands, std::span(words).subspan(1)))
            printLine(offer);
        finishOutput();
        return;
    }
    auto checkedCommand = takeCheckedCommand(words);
    chooseLanguage(words);
    const Command& command = takeCommand(commands, words);
    Arguments arguments(words, command.options);
    arguments.command = std::move(checkedCommand);

    if (arguments.has("--help"))
        printHelp(command, commands);
    else if (arguments.has("--version"))
        printLine(std::string("riddlescope " RIDDLESCOPE_VERSION));
    else
        runCommand(command, arguments);
    finishOutput();
}

int fail(const Error& error)
{
    printError(error.report());
    return static_cast<int>(error.errorKind());
}

int statusOf(std::span<char*> typed)
{
    try {
        run(typed);
        return 0;
    } catch (const ProgramFault&) {
        return ProgramFault::exitStatus;
    } catch (const Error& error) {
        return fail(error);
    } catch (const std::bad_alloc&) {
        return fail(outOfMemory());
    } catch (const std::exception& exception) {
        return fail(internalError(exception));
    }
}

} // namespace
} // namespace rs::app

int main(int argc, char** argv)
{
    rs::app::endWith(rs::app::statusOf({argv + 1, argv + argc}));
}
