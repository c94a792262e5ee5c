// The commands that export what is on screen, or copy it to the clipboard.
#pragma once

#include "ui/export/request.h"
#include "ui/widgets/background_task.h"

#include <QAction>
#include <QImage>

namespace rs::ui {

class ExportDialog;
class ModeController;

class ExportActions : public QObject {
    Q_OBJECT

public:
    /// Callbacks for state that only the widgets have.
    struct ViewSources {
        /// The view state of the scene in Watch mode.
        std::function<ViewState()> view;
        /// The open lesson's name, and its bookmarks.
        std::function<std::pair<QString, std::span<const Bookmark>>()> lesson;
        /// Where the user last opened or saved a file.
        std::function<QString()> folder;
    };

    ExportActions(ModeController& modes, ViewSources sources, QWidget* window);

    QAction* const open;
    QAction* const copy;

Q_SIGNALS:
    void copied(const rs::Text& notice);

private:
    [[nodiscard]] ExportRequest currentRequest() const;
    void openDialog(QWidget* window);
    void copyPicture();

    ModeController& m_modes;
    ViewSources m_sources;
    /// Created on first use, and kept so that it remembers the user's choices.
    ExportDialog* m_dialog = nullptr;
    BackgroundTask m_copying;
};

} // namespace rs::ui
