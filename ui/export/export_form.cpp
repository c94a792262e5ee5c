#include "ui/export/export_form.h"

#include "core/engine/tree/tree_source.h"
#include "core/input/characters.h"
#include "core/input/readers.h"
#include "core/programs/following/followed_run.h"
#include "ui/i18n/language.h"
#include "ui/widgets/setting_field.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace rs::ui {
namespace {

Setting choiceOf(std::string key, Text label, std::vector<Choice> choices)
{
    return {.key = std::move(key),
            .type = Setting::Type::Choice,
            .label = std::move(label),
            .initial = choices.front().id,
            .choices = std::move(choices)};
}

Setting typedField(std::string key, Text label, Text placeholder, std::string initial = {})
{
    return {.key = std::move(key),
            .type = Setting::Type::List,
            .label = std::move(label),
            .initial = std::move(initial),
            .placeholder = std::move(placeholder)};
}

} // namespace

ExportForm::ExportForm()
    : m_lesson(new QCheckBox(tr("The whole lesson"))),
      m_key(new QCheckBox(tr("Put the key in the same file"))),
      m_panels{{Panel::Code, new QCheckBox(tr("Show the code"))},
               {Panel::Variables, new QCheckBox(tr("Show the variables"))},
               {Panel::Tree, new QCheckBox(tr("Show the search tree"))}}
{
    std::vector<Choice> kinds;
    for (const FormatInfo& info : formats())
        kinds.push_back({std::to_string(kinds.size()), info.name});
    std::vector<Choice> looks;
    for (const Theme& theme : themes())
        looks.push_back({theme.id, theme.name});

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    layout->addWidget(m_lesson);
    layout->addWidget(add(choiceOf("exportFormat", Text::tr("Make"), kinds)));
    layout->addWidget(
        add(typedField("exportStep", Text::tr("Step"), Text::tr("the one on screen"))));
    auto* range = new QHBoxLayout;
    range->addWidget(add(typedField("exportFrom", Text::tr("From step"), Text::tr("the start"))), 1,
                     Qt::AlignTop);
    range->addWidget(add(typedField("exportTo", Text::tr("To step"), Text::tr("the end"))), 1,
                     Qt::AlignTop);
    layout->addLayout(range);
    layout->addWidget(add(choiceOf("exportEvery", Text::tr("Show"),
                                   {{"", Text::tr("What suits the length")},
                                    {"0", Text::tr("Every step")},
                                    {"1", Text::tr("The main steps")},
                                    {"2", Text::tr("The key moments")}})));
    layout->addWidget(add(typedField("exportSeconds", Text::tr("Seconds for each step"),
                                     Text::tr("what suits the puzzle"))));
    layout->addWidget(add(typedField("exportSize", Text::tr("Size in pixels"),
                                     Text::verbatim("1280x720"), "1280x720")));
    layout->addWidget(add(choiceOf("exportTheme", Text::tr("Colours"), looks)));
    for (const auto& [panel, box] : m_panels) {
        layout->addWidget(box);
        box->setObjectName(std::array{"exportCode", "exportTree", "exportVariables"}.at(
            static_cast<std::size_t>(panel)));
        connect(box, &QCheckBox::toggled, this, &ExportForm::changed);
    }
    layout->addWidget(m_key);
    layout->addStretch();
    m_key->setObjectName("exportKey");
    connect(m_key, &QCheckBox::toggled, this, &ExportForm::changed);
    m_lesson->setObjectName("exportLesson");
    connect(m_lesson, &QCheckBox::toggled, this, [this](bool isOn) {
        wantLesson(isOn);
        Q_EMIT changed();
    });
}

void ExportForm::wantLesson(bool isWanted)
{
    m_wantsLesson = isWanted;
    SettingField& format = *m_fields.at("exportFormat");
    if (isWanted && !formats().at(std::stoi(format.value())).isSequence)
        format.setValue(std::to_string(static_cast<int>(ExportFormat::Slides)));
}

SettingField* ExportForm::add(const Setting& setting)
{
    SettingField* field = m_fields[setting.key] = SettingField::make(setting);
    field->setValue(setting.initial);
    connect(field, &SettingField::typed, this, &ExportForm::changed);
    connect(field, &SettingField::committed, this, &ExportForm::changed);
    return field;
}

void ExportForm::offer(const ExportRequest& shown)
{
    for (const char* key : {"exportStep", "exportFrom", "exportTo"}) {
        if (shown.job != m_shown.job || key == std::string_view("exportStep"))
            m_fields.at(key)->setValue({});
    }
    if (shown.lesson.empty() != m_shown.lesson.empty())
        wantLesson(shown.lesson.size() > 1);
    if (shown.job != m_shown.job && following::followedRunOf(shown.job) != nullptr) {
        wantLesson(false);
        for (const auto& [panel, box] : m_panels)
            box->setChecked(panel != Panel::Tree);
    }
    m_lesson->setVisible(!shown.lesson.empty());
    m_shown = shown;
    m_fields.at("exportTheme")->setValue(shown.theme->id);
}

template <class Reader>
auto ExportForm::read(const std::string& key, const Reader& reader)
    -> std::optional<decltype(reader(key))>
{
    SettingField& field = *m_fields.at(key);
    try {
        const auto value = field.isHidden() || plainForm(field.value()).empty()
                               ? std::nullopt
                               : std::optional(reader(field.value()));
        field.setError({});
        return value;
    } catch (const Error& error) {
        field.setError(localized(error.text()));
        m_isWrong = true;
        return std::nullopt;
    }
}

std::optional<ExportRequest> ExportForm::request()
{
    ExportRequest request = m_shown;
    request.format = static_cast<ExportFormat>(std::stoi(m_fields.at("exportFormat")->value()));
    const FormatInfo& info = infoOn(request.format);
    const bool isSheet = request.format == ExportFormat::Worksheet;
    const QSignalBlocker quiet(m_lesson);
    m_lesson->setChecked(m_wantsLesson && info.isSequence);
    if (!m_lesson->isChecked())
        request.lesson.clear();
    const bool hasRange = info.isSequence && request.lesson.empty();
    const bool isOneRun = request.lesson.empty() && request.compared.empty();
    const std::map<std::string, bool> applies{{"exportStep", !info.isSequence && !isSheet},
                                              {"exportFrom", hasRange},
                                              {"exportTo", hasRange},
                                              {"exportEvery", hasRange && isOneRun},
                                              {"exportSeconds", info.isFilm},
                                              {"exportSize", !isSheet},
                                              {"exportTheme", !isSheet}};
    for (const auto& [key, isShown] : applies)
        m_fields.at(key)->setVisible(isShown);

    m_key->setVisible(isSheet);
    request.attachesKey = m_key->isChecked();

    m_isWrong = false;
    const auto stepIn = [](const std::string& typed) { return readStep(typed); };
    request.stepRange = {read("exportFrom", stepIn), read("exportTo", stepIn),
                         read("exportEvery", [](const std::string& id) {
                             return static_cast<Detail>(std::stoi(id));
                         })};
    if (const auto step = read("exportStep", stepIn))
        request.stepRange = {step, step};
    else if (!info.isSequence)
        request.stepRange = m_shown.stepRange;
    if (request.stepRange.to || info.isSequence) {
        request.still.reset();
        request.isInPlay = false;
    }
    request.seconds = read("exportSeconds", readSeconds);
    request.size = read("exportSize", readSlideSize).value_or(request.size);
    request.theme = &readItem(m_fields.at("exportTheme")->value(), themes(), &Theme::id);
    for (const auto& [panel, box] : m_panels) {
        box->setVisible(
            !isSheet && !request.isInPlay && isOneRun &&
            (panel != Panel::Variables || hasProgram(request.job)) &&
            (panel != Panel::Tree || request.job.algorithm->abilities.has<TreeAbility>()));
        if (!box->isHidden() && box->isChecked())
            request.panels.insert(panel);
    }
    return m_isWrong ? std::nullopt : std::optional(request);
}

} // namespace rs::ui
