// The commands that take what is on show out of the program.
#pragma once

#include "ui/export/request.h"

#include <QAction>

namespace rs::ui {

class ExportDialog;
class Lesson;

class ExportActions : public QObject {
    Q_OBJECT

public:
    /// `viewOnShow` says how the scene in Watch is being looked at.
    ExportActions(Lesson& lesson, std::function<ViewState()> viewOnShow, QWidget* window);

    QAction* const open;
    QAction* const copy;

Q_SIGNALS:
    void copied(const rs::Text& notice);

private:
    [[nodiscard]] ExportRequest onShow() const;
    [[nodiscard]] Text remark() const;
    void copyPicture();

    Lesson& m_lesson;
    std::function<ViewState()> m_viewOnShow;
    /// Made when it is first wanted, and kept, with its choices.
    ExportDialog* m_dialog = nullptr;
};

} // namespace rs::ui
