// Runs each listing as a user would, and holds it to its stepper.
#include "core/engine/exercise/judging.h"
#include "core/engine/run/stepper.h"
#include "core/programs/listings/listing.h"
#include "tests/support/catch.h"
#include "tests/support/jobs.h"
#include "ui/files/installed_programs.h"
#include "ui/files/text_file.h"
#include "ui/programs/listings.h"
#include "ui/programs/process.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace rs::test {
namespace {

/// Each method is run with every one of these that suits it. C++ is compiled only for the first.
const std::map<std::string, std::vector<std::string>> listingSettings{
    {"queens", {"n=7", "n=1", "n=3", "n=6"}},
    {"river",
     {"sheep=9 wolves=5 boat=3", "sheep=4 wolves=4 boat=1", "sheep=6 wolves=5 boat=2 tie=safe",
      "preset=small"}},
    {"birthday", {"preset=cheryl", "", "dates=1/1"}},
    {"hats",
     {"preset=silence", "", "hidden=4",
      "hats=red,blue,green,red,white supply=red:2,blue:2,green:1,white:1 order=turns",
      muddyChildren(5, 3).substr(5), "preset=three-children hats=black,white,black"}},
    {"blocks", {"board=00000/00100/00000/00001", "board=1x1", "board=4x4", "board=3x3 block=1x2"}},
    {"nim",
     {"heaps=2,6,3", "heaps=1,1,4", "heaps=1,1,1", "heaps=3,4,5 play=normal", "heaps=5,7 take=2,3",
      "heaps=5,9 take=1,4 play=normal"}},
    {"calendar",
     {"date=2001-08-31", "date=2001-09-30", "date=2000-02-29", "date=2001-11-03",
      "date=2001-11-04"}}};

std::vector<Job> jobsFor(const Puzzle& puzzle, const Algorithm& method)
{
    std::vector<Job> jobs;
    for (const std::string& settings : listingSettings.at(puzzle.id)) {
        std::string line = puzzle.id + " " + settings + " " + method.id;
        for (const auto& [key, value] : method.needs) {
            if (settings.find(key + "=") == std::string::npos)
                line.append(" ").append(key).append("=").append(value);
        }
        try {
            jobs.push_back(jobOf(line));
        } catch (const Error&) {
            continue; // The method doesn't apply to these settings.
        }
    }
    return jobs;
}

std::string numbersLine(const std::vector<int>& numbers)
{
    std::string line;
    for (const int number : numbers)
        line += (line.empty() ? "" : " ") + std::to_string(number);
    return line;
}

std::multiset<std::string> stepperLines(const Job& job)
{
    const auto stepper = job.start();
    stepper->run(lastStep);
    Json answer;
    stepper->report(answer);
    std::multiset<std::string> lines;
    const std::string& id = job.puzzle->id;
    if (id == "queens")
        return {answer["solutions"].dump()};
    if (id == "river")
        return {answer["trips"].is_null() ? "0" : answer["trips"].dump()};
    for (const Json& date : answer["answers"])
        lines.insert(numbersLine({date["month"], date["day"]}));
    for (int round = 0; round < std::ssize(answer["rounds"]); ++round) {
        for (const auto& call : answer["rounds"][round].items()) {
            const std::string colour = call.value();
            const char letter = colour == "black" ? 'K' : static_cast<char>(colour[0] - 'a' + 'A');
            lines.insert(numbersLine({round + 1, call.key()[0] - 'A'}) + " " + letter);
        }
    }
    for (const Json& move : answer["moves"]) {
        if (move.is_string()) {
            const QDate date = QDate::fromString(QString::fromStdString(move), Qt::ISODate);
            lines.insert(numbersLine({date.year(), date.month(), date.day()}));
        } else {
            lines.insert(
                numbersLine({move[0].get<int>() - 1, move[1].get<int>() - (id == "nim" ? 0 : 1)}));
        }
    }
    return lines;
}

std::vector<std::string> printedLines(const Job& job, CodeLanguage language)
{
    const ui::ProcessFolder folder;
    const bool isPython = language == CodeLanguage::Python;
    const QString source = folder.pathOf(isPython ? "listing.py" : "listing.cpp");
    ui::writeTextFile(source, ui::listingFor(job, language).text());
    const auto run = [&](const QStringList& command) {
        const ProgramRun done = folder.run({.command = command, .seconds = 120}, {});
        INFO(done.errors);
        REQUIRE(done.isClean());
        return significantLines(done.output);
    };
    if (isPython)
        return run({ui::findInstalled({"python3", "python"}), source});
    run({"c++", "-std=c++20", "-Wall", "-Wextra", "-Werror", "-D_GLIBCXX_ASSERTIONS", source, "-o",
         folder.pathOf("listing.exe")});
    return run({folder.pathOf("listing.exe")});
}

/// Local search is random, so any solution will do.
void checkRepairedBoard(const std::string& line, const Job& job)
{
    const QStringList columns = QString::fromStdString(line).split(u' ');
    if (stepperLines(job).contains("0")) {
        CHECK(line == "none");
        return;
    }
    REQUIRE(columns.size() == std::stoi(job.settings.at("n")));
    for (int row = 0; row < columns.size(); ++row) {
        for (int above = 0; above < row; ++above) {
            const int gap = std::abs(columns[row].toInt() - columns[above].toInt());
            CHECK((gap != 0 && gap != row - above));
        }
    }
}

template <class Visit>
void forEachListedMethod(const Visit& visit)
{
    int count = 0;
    for (const Puzzle& puzzle : puzzlesWith<ExerciseFormat>()) {
        for (const Algorithm& method : puzzle.algorithms) {
            if (method.isTuned)
                continue;
            CAPTURE(puzzle.id, method.id);
            const std::vector<Job> jobs = jobsFor(puzzle, method);
            REQUIRE(jobs.size() >= 2);
            visit(jobs);
            ++count;
        }
    }
    CHECK(count == 26);
}

TEST_CASE("Each listing runs as it is, and prints its stepper's answer", "[listings]")
{
    const CodeLanguage language = GENERATE(CodeLanguage::Python, CodeLanguage::Cpp);
    forEachListedMethod([&](const std::vector<Job>& jobs) {
        for (const Job& job :
             std::span(jobs).first(language == CodeLanguage::Python ? jobs.size() : 1)) {
            CAPTURE(language, job.settings);
            const std::vector<std::string> lines = printedLines(job, language);
            if (job.algorithm->id == "min-conflicts")
                checkRepairedBoard(lines.at(0), job);
            else
                CHECK(std::multiset(lines.begin(), lines.end()) == stepperLines(job));
        }
    });
}

TEST_CASE("Every step lights a line, and its variables and calls have the listing's names",
          "[listings]")
{
    const CodeLanguage language = GENERATE(CodeLanguage::Python, CodeLanguage::Cpp);
    forEachListedMethod([&](const std::vector<Job>& jobs) {
        std::set<std::string> unlit;
        std::set<std::string> names;
        for (const Job& job : jobs) {
            const Listing listing = ui::listingFor(job, language);
            const auto stepper = job.start();
            for (bool isLast = false; !isLast; stepper->run(stepper->position() < 3000 ? 1 : 997)) {
                isLast = stepper->finished();
                const Snapshot snapshot = stepper->snapshot();
                if (listing.lineOf(snapshot) == 0)
                    unlit.insert(job.algorithm->eventName(snapshot.event.kind));
                const ProgramState state = ui::programStateAt(job, snapshot);
                for (const Variable& variable : state.variables)
                    names.insert(variable.name);
                for (const std::string& call : state.calls)
                    names.insert(call.substr(0, call.find('(')));
            }
        }
        CAPTURE(language);
        CAPTURE(unlit);
        CHECK(unlit.empty());
        CHECK(names.size() >= 2);
        const QString text = QString::fromStdString(ui::listingFor(jobs.front(), language).text());
        std::erase_if(names, [&](const std::string& name) {
            const QString word = QString::fromStdString(name).section(u'[', 0, 0);
            return text.contains(
                QRegularExpression("\\b" + QRegularExpression::escape(word) + "\\b"));
        });
        CAPTURE(names);
        CHECK(names.empty());
    });
}

TEST_CASE("A listing says which settings it ignores", "[listings]")
{
    const auto opening = [](const std::string& line) {
        return ui::listingFor(jobOf(line), CodeLanguage::Python).lines.at(1).text.render();
    };
    CHECK(opening("queens n=6") == "n = 6");
    CHECK(opening("queens fixed=1:2").starts_with("# For brevity, it ignores"));
}

} // namespace
} // namespace rs::test
