#include "ui/homework/homework_files.h"

#include "core/input/characters.h"
#include "ui/export/answer_key.h"
#include "ui/export/pdf.h"
#include "ui/homework/class_list.h"
#include "ui/homework/moodle.h"
#include "ui/i18n/language.h"

#include <QDir>

namespace rs::ui {
namespace {

std::vector<HomeworkTask> firstTasks(const HomeworkRequest& request, std::size_t count,
                                     const ExportControl& control)
{
    HomeworkGenerator generator(*request.puzzle, request.settings);
    std::vector<HomeworkTask> tasks;
    while (tasks.size() < count) {
        control.report(Text::tr("Task %1 of %2").with(tasks.size() + 1, count),
                       static_cast<double>(tasks.size()) / static_cast<double>(count));
        tasks.push_back(generator.next(control.stop));
    }
    return tasks;
}

Worksheet sheetOf(const HomeworkRequest& request, const HomeworkTask& task, std::size_t student)
{
    const Job job = makeJob(*request.puzzle, task.settings);
    return {.job = job,
            .start = job.start()->picture(),
            .question = request.puzzle->abilities.get<HomeworkAbility>().question,
            .student = Text::verbatim(request.names[static_cast<qsizetype>(student)].toStdString()),
            .label = Text::tr("%1, sheet %2").with(task.title, student + 1)};
}

/// One student's entry in the key: the solved scene, and the answer beside it.
PageBlock keyEntry(const HomeworkTask& task, const Text& heading, const ExportControl& control)
{
    constexpr QSizeF sceneSize(258, 172);
    constexpr double indent = 272;
    QStringList working;
    for (const Text& line : task.marking.working)
        working << localized(line);
    const std::array<std::pair<QString, TextStyle>, 3> paragraphs{
        {{localized(heading), {15, paint::black, Face::Bold, Qt::AlignLeft | Qt::AlignTop}},
         {localized(task.answer), {13, paint::black, Face::Bold, Qt::AlignLeft | Qt::AlignTop}},
         {working.join(u'\n'), {12, paint::black, Face::Plain, Qt::AlignLeft | Qt::AlignTop}}}};
    const auto heightOfOne = [](const std::pair<QString, TextStyle>& paragraph) {
        const auto& [words, style] = paragraph;
        return paragraphHeight(words, style.size, style.face, printableArea.width() - indent);
    };
    double height = 0;
    for (const auto& paragraph : paragraphs)
        height += heightOfOne(paragraph);

    const auto picture = solveForKey(task.job, {control.stop}).picture;
    const Scene& scene = sceneFor(*task.job.puzzle);
    return {std::max(height, sceneSize.height()) + 14,
            [=, &scene](Canvas& canvas, const QRectF& rect) {
                canvas.line(rect.topLeft(), rect.topRight(), {canvas.theme().line});
                scene.draw(canvas, {*picture, *picture, 1, {.isOnPaper = true}},
                           {rect.topLeft() + QPointF(0, 6), sceneSize});
                QRectF room = rect.adjusted(indent, 8, 0, 0);
                for (const auto& paragraph : paragraphs) {
                    room.setHeight(heightOfOne(paragraph));
                    canvas.paragraph(room, paragraph.first, paragraph.second);
                    room.moveTop(room.bottom());
                }
            }};
}

} // namespace

QStringList homeworkPaths(const QString& folder)
{
    const QDir place(folder);
    return {place.filePath("sheets.pdf"), place.filePath("key.pdf"), place.filePath("key.csv"),
            place.filePath("moodle.xml")};
}

void writeHomework(const QString& folder, const HomeworkRequest& request,
                   const ExportControl& control)
{
    const std::vector<HomeworkTask> tasks =
        firstTasks(request, static_cast<std::size_t>(request.names.size()), control);
    const Text keyTitle = Text::tr("Answer key: %1").with(tasks.front().title);
    std::vector<Worksheet> sheets;
    std::vector<PageBlocks> pages;
    PageBlocks key{headingBlock(keyTitle, 22)};
    QStringList names;
    for (const HomeworkTask& task : tasks) {
        const Worksheet& sheet = sheets.emplace_back(sheetOf(request, task, sheets.size()));
        std::ranges::move(paginate(layOut(sheet)), std::back_inserter(pages));
        const Text number = Text::tr("Sheet %1").with(sheets.size());
        const bool isNamed = !sheet.student.empty();
        key.push_back(keyEntry(
            task, isNamed ? Text::tr("%1: %2").with(number, sheet.student) : number, control));
        names << localized(isNamed ? sheet.student : number);
    }

    if (!QDir().mkpath(folder)) {
        throw Error(Text::tr("Can’t make the folder %1. Choose a place that can be written to.")
                        .with(inQuotes(folder.toStdString())),
                    {}, ErrorKind::System);
    }
    const QStringList paths = homeworkPaths(folder);
    writeTogether(
        {{paths[0],
          [&](QIODevice& file) { return writePages(file, tasks.front().title, pages, control); }},
         {paths[1],
          [&](QIODevice& file) { return writePages(file, keyTitle, paginate(key), control); }},
         {paths[2], [&](QIODevice& file) { return file.write(keyTable(names, tasks)) > 0; }},
         {paths[3], [&](QIODevice& file) { return writeMoodleXml(file, tasks, sheets, control); }}},
        control);
}

HomeworkTask taskOf(const HomeworkRequest& request, std::size_t student,
                    const ExportControl& control)
{
    const auto count = static_cast<std::size_t>(request.names.size());
    return firstTasks(request, std::min(student + 1, count), control).back();
}

ExportPreview previewOf(const HomeworkRequest& request, std::size_t student,
                        const ExportControl& control)
{
    const auto count = static_cast<std::size_t>(request.names.size());
    student = std::min(student, count - 1);
    return {previewOf(sheetOf(request, taskOf(request, student, control), student)),
            Text::tr("%1 different sheets, a separate key, and the questions for Moodle.",
                     "%1 sheet, a separate key, and the question for Moodle.", count),
            count};
}

} // namespace rs::ui
