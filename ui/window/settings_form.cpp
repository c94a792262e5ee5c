#include "ui/window/settings_form.h"

#include "core/i18n/error.h"
#include "ui/i18n/language.h"
#include "ui/widgets/setting_field.h"

#include <QBoxLayout>

namespace rs::ui {
namespace {

bool hasUsualMethod(const Job& job)
{
    const std::string usual = job.instance->usualMethod();
    return job.algorithm->id == (usual.empty() ? job.puzzle->algorithms.front().id : usual);
}

/// Presents the presets or the algorithms as a choice setting.
template <class Item>
Setting choiceAmong(const std::vector<Item>& items, std::string key, Text label)
{
    Setting setting{
        .key = std::move(key), .type = Setting::Type::Choice, .label = std::move(label)};
    for (const Item& item : items)
        setting.choices.push_back({item.id, item.name});
    return setting;
}

Settings settingsOf(const Puzzle& puzzle, const Preset& preset)
{
    return makeJob(puzzle, {{presetKey, preset.id}}).settings;
}

} // namespace

SettingsForm::SettingsForm(const Job& job) : m_job(job), m_declared(job.declared)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 0, 12, 10);
    layout->setSpacing(7);

    const Puzzle& puzzle = *job.puzzle;
    m_preset = addField(choiceAmong(puzzle.presets, presetKey, Text::tr("Example")));
    m_algorithm = addField(choiceAmong(puzzle.algorithms, algorithmKey, Text::tr("Method")));

    connect(m_preset, &SettingField::committed, this, &SettingsForm::choosePreset);
    connect(m_algorithm, &SettingField::committed, this, &SettingsForm::chooseAlgorithm);
    if (puzzle.presets.empty())
        m_preset->hide();
    for (const Setting& setting : *job.declared) {
        if (setting.isInTextOnly)
            continue;
        m_settings.push_back(&setting);
        SettingField* field = m_fields[setting.key] = addField(setting);
        connect(field, &SettingField::typed, &m_debounce, qOverload<>(&QTimer::start));
        connect(field, &SettingField::committed, this, &SettingsForm::commit);
    }
    layout->addStretch(1);

    m_debounce.setSingleShot(true);
    m_debounce.setInterval(400);
    connect(&m_debounce, &QTimer::timeout, this, &SettingsForm::apply);
    setValues(job.settings);
    m_algorithm->setValue(job.algorithm->id);
    showJob();
}

SettingField* SettingsForm::addField(const Setting& setting)
{
    SettingField* field = SettingField::make(setting);
    layout()->addWidget(field);
    return field;
}

void SettingsForm::setValues(const Settings& settings)
{
    for (const auto& [key, value] : settings) {
        if (m_fields.contains(key))
            m_fields.at(key)->setValue(value);
    }
}

void SettingsForm::edit(const std::string& key, const std::string& value)
{
    setValues({{key, value}});
    commit();
}

void SettingsForm::setMode(Mode mode)
{
    m_mode = mode;
    showJob();
}

bool SettingsForm::isShown(const Setting& setting) const
{
    const SettingField& field = *m_fields.at(setting.key);
    const bool hasInitialValue =
        field.value() == setting.initial && !field.isAncestorOf(focusWidget());
    if (setting.isSecret && m_mode == Mode::Play)
        return false;
    return setting.appliesTo(m_algorithm->value()) && (!setting.isRare || !hasInitialValue);
}

void SettingsForm::flush()
{
    if (m_debounce.isActive())
        apply();
}

void SettingsForm::choosePreset()
{
    const Puzzle& puzzle = *m_job.puzzle;
    const Preset& preset = *std::ranges::find(puzzle.presets, m_preset->value(), &Preset::id);
    setValues(settingsOf(puzzle, preset));
    if (!preset.algorithm.empty())
        m_algorithm->setValue(preset.algorithm);
    else if (hasUsualMethod(m_job))
        m_algorithm->setValue(puzzle.algorithms.front().id);
    m_displaced.clear();
    chooseAlgorithm();
}

void SettingsForm::chooseAlgorithm()
{
    // Restore the values that the previous method overrode, unless they have been edited since.
    for (const auto& [key, values] : std::exchange(m_displaced, {})) {
        if (m_fields.at(key)->value() == values.imposed)
            m_fields.at(key)->setValue(values.before);
    }
    const auto algorithm =
        std::ranges::find(m_job.puzzle->algorithms, m_algorithm->value(), &Algorithm::id);
    for (const auto& [key, value] : algorithm->needs)
        m_displaced[key] = {m_fields.at(key)->value(), value};
    setValues(algorithm->needs);
    commit();
}

void SettingsForm::commit()
{
    apply();
    if (!m_hasError)
        Q_EMIT committed();
}

void SettingsForm::apply()
{
    m_debounce.stop();
    // Every field is checked by itself first, so that all the typos show at once.
    std::map<std::string, Text> errors;
    EnteredSettings typed;
    for (const Setting* each : m_settings) {
        const Setting& setting = *each;
        const bool applies = setting.appliesTo(m_algorithm->value());
        SettingField* field = m_fields.at(setting.key);
        field->setVisible(isShown(setting));
        if (!applies)
            field->setValue(m_job.settings.at(setting.key));
        try {
            typed.emplace_back(setting.key, setting.tidy(field->value()));
        } catch (const Error& error) {
            errors[setting.key] = error.text();
        }
    }
    try {
        if (errors.empty()) {
            Job job = changed(m_job, typed, m_algorithm->value());
            // A method that the user hasn't chosen follows the settings, as from 3 hats to 100.
            if (const std::string usual = job.instance->usualMethod();
                !usual.empty() && job.algorithm == m_job.algorithm && hasUsualMethod(m_job)) {
                job = changed(m_job, typed, usual);
                m_algorithm->setValue(usual);
            }
            if (job != m_job) {
                m_job = job;
                Q_EMIT jobEdited(m_job);
            }
            showJob();
        }
    } catch (const Error& error) {
        // An error that names no field of the form is shown under the first field.
        const bool hasField = m_fields.contains(error.setting()) || m_settings.empty();
        errors[hasField ? error.setting() : m_settings.front()->key] = error.caption();
    }

    m_hasError = !errors.empty();
    for (const auto& [key, field] : m_fields) {
        field->setError(errors.contains(key) ? localized(errors.at(key)) : QString());
        const auto moved = m_displaced.find(key);
        const bool wasChanged = moved != m_displaced.end() &&
                                moved->second.before != field->value() &&
                                moved->second.imposed == field->value();
        field->setNote(
            wasChanged
                ? localized(Text::tr("Changed for this method.").then(m_job.algorithm->because))
                : QString());
        if (errors.contains(key) || wasChanged) {
            field->show();
            Q_EMIT errorShown(field);
        }
    }
}

/// Selects the preset that matches the settings, if any, and hides the fields that don't apply.
void SettingsForm::showJob()
{
    const Puzzle& puzzle = *m_job.puzzle;
    const auto preset = std::ranges::find_if(puzzle.presets, [&](const Preset& each) {
        Settings settings = m_job.algorithm->needs;
        settings.merge(settingsOf(puzzle, each));
        return settings == m_job.settings;
    });
    m_preset->setValue(preset == puzzle.presets.end() ? std::string() : preset->id);
    for (const Setting* setting : m_settings)
        m_fields.at(setting->key)->setVisible(isShown(*setting));
    m_algorithm->setVisible(puzzle.algorithms.size() > 1 && m_mode == Mode::Watch);
}

} // namespace rs::ui
