// The Export dialog's form. It shows only the options that apply to the chosen format.
#pragma once

#include "ui/export/request.h"

#include <QWidget>

#include <map>

class QCheckBox;

namespace rs::ui {

class SettingField;

class ExportForm : public QWidget {
    Q_OBJECT

public:
    ExportForm();

    /// Sets what is to be exported. The other options are kept, apart from the range and the theme.
    void offer(const ExportRequest& shown);
    /// None if a field is invalid; that field then shows the error.
    [[nodiscard]] std::optional<ExportRequest> request();

Q_SIGNALS:
    void changed();

private:
    void wantLesson(bool isWanted);
    SettingField* add(const Setting& setting);
    /// Parses a field with `reader`. None if the field is hidden, empty or invalid.
    template <class Reader>
    auto read(const std::string& key, const Reader& reader) -> std::optional<decltype(reader(key))>;

    ExportRequest m_shown;
    std::map<std::string, SettingField*> m_fields;
    QCheckBox* m_lesson;
    /// Its tick comes back when a format that can hold a lesson is chosen again.
    bool m_wantsLesson = false;
    QCheckBox* m_key;
    std::map<Panel, QCheckBox*> m_panels;
    bool m_isWrong = false;
};

} // namespace rs::ui
