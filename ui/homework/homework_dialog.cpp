#include "ui/homework/homework_dialog.h"

#include "core/puzzles/catalogue.h"
#include "ui/files/text_file.h"
#include "ui/homework/class_list.h"
#include "ui/i18n/language.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/setting_field.h"

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace rs::ui {
namespace {

constexpr const char* puzzleField = "homeworkPuzzle";

const Setting& studentCount()
{
    static const Setting count{.key = "students",
                               .label = Text::tr("Or just a number of sheets"),
                               .initial = "30",
                               .least = 1,
                               .most = maxStudents};
    return count;
}

} // namespace

HomeworkDialog::HomeworkDialog(QWidget* parent) : HomeworkDialog(parent, new QWidget) {}

HomeworkDialog::HomeworkDialog(QWidget* parent, QWidget* form)
    : OutputDialog(parent, form, tr("Homework"), tr("Save in a folder…")),
      m_names(new QPlainTextEdit), m_namesError(makeLabel({}, "error"))
{
    Setting puzzles{.key = puzzleField, .type = Setting::Type::Choice, .label = Text::tr("Puzzle")};
    for (const Puzzle& puzzle : puzzlesWith<HomeworkAbility>())
        puzzles.choices.push_back({puzzle.id, puzzle.name});
    puzzles.initial = puzzles.choices.front().id;

    QLabel* namesLabel = makeLabel(tr("The students"), "muted");
    namesLabel->setBuddy(m_names);
    m_names->setObjectName("homeworkNames");
    m_names->setAccessibleName(namesLabel->text());
    m_names->setPlaceholderText(tr("Paste one name on each line"));
    m_names->setTabChangesFocus(true);
    m_namesError->setObjectName("homeworkNamesError");
    m_namesError->setWordWrap(true);

    auto* layout = new QVBoxLayout(form);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    layout->addWidget(add(puzzles));
    layout->addWidget(namesLabel);
    layout->addWidget(m_names, 1);
    layout->addWidget(m_namesError);
    layout->addWidget(add(studentCount()));
    for (const Puzzle& puzzle : puzzlesWith<HomeworkAbility>()) {
        for (const Setting& setting : homeworkSettings(puzzle)) {
            if (!m_fields.contains(setting.key))
                layout->addWidget(add(setting));
        }
    }

    QPushButton* solve = makeButton(tr("Watch this one solved"));
    solve->setObjectName("homeworkOpen");
    addButton(solve);
    connect(solve, &QPushButton::clicked, this, &HomeworkDialog::openTask);
    connect(m_names, &QPlainTextEdit::textChanged, this, &HomeworkDialog::previewSoon);
}

SettingField* HomeworkDialog::add(const Setting& setting)
{
    SettingField* field = m_fields[setting.key] = SettingField::make(setting);
    field->setValue(setting.initial);
    connect(field, &SettingField::typed, this, &HomeworkDialog::previewSoon);
    connect(field, &SettingField::committed, this, &HomeworkDialog::previewSoon);
    return field;
}

void HomeworkDialog::offer(const Puzzle& shown)
{
    if (!isWriting()) {
        if (shown.abilities.has<HomeworkAbility>())
            m_fields.at(puzzleField)->setValue(shown.id);
        clearPreview();
        preview();
    }
    open();
}

std::optional<HomeworkRequest> HomeworkDialog::request()
{
    HomeworkRequest request{&findPuzzle(m_fields.at(puzzleField)->value())};
    const QString names = m_names->toPlainText();
    std::vector<Setting> settings = homeworkSettings(*request.puzzle);
    if (names.trimmed().isEmpty())
        settings.push_back(studentCount());
    for (const auto& [key, field] : m_fields) {
        field->setVisible(key == puzzleField ||
                          std::ranges::count(settings, key, &Setting::key) > 0);
        field->setError({});
    }
    m_namesError->hide();
    try {
        for (const Setting& setting : settings) {
            const std::string value = setting.tidy(m_fields.at(setting.key)->value());
            if (setting.key == studentCount().key)
                request.names.resize(std::stoi(value));
            else
                request.settings.emplace_back(setting.key, value);
        }
        if (request.names.empty())
            request.names = readNames(names.toStdString());
        return request;
    } catch (const Error& error) {
        if (error.setting().empty()) {
            m_namesError->setText(localized(error.text()));
            m_namesError->show();
        } else {
            m_fields.at(error.setting())->setError(localized(error.text()));
        }
        return std::nullopt;
    }
}

OutputDialog::Previewer HomeworkDialog::previewer()
{
    const std::optional<HomeworkRequest> wanted = request();
    if (!wanted)
        return {};
    return [wanted = *wanted](std::size_t student, const ExportControl& control) {
        return previewOf(wanted, student, control);
    };
}

void HomeworkDialog::askForDestination()
{
    if (!request())
        return;
    askForFolder(this, tr("Choose a folder for the homework"), folder(),
                 [this](const QString& folder) { saveInto(folder); });
}

void HomeworkDialog::saveInto(const QString& folder)
{
    const std::optional<HomeworkRequest> valid = request();
    if (!valid)
        return;
    rememberFolder(folder);
    write(
        [folder, wanted = *valid](const ExportControl& control) {
            writeHomework(folder, wanted, control);
            return Text::tr("Saved in “%1”. Hand out only sheets.pdf: the other files have the "
                            "answers.")
                .with(QDir::toNativeSeparators(folder).toStdString());
        },
        homeworkPaths(folder));
}

void HomeworkDialog::openTask()
{
    const std::optional<HomeworkRequest> wanted = request();
    if (!wanted)
        return;
    m_opening.start([this, wanted = *wanted, student = previewedIndex()](
                        const std::stop_token& stop, const BackgroundTask::Post& post) {
        post([this, task = taskOf(wanted, student, {stop})] {
            reject();
            Q_EMIT taskChosen(makeJob(*task.job.puzzle, task.settings));
        });
    });
}

} // namespace rs::ui
