// Opens and saves the document, and sees to it that nothing unsaved is lost on the way.
#pragma once

#include "ui/files/document.h"
#include "ui/files/drafts.h"
#include "ui/window/preferences.h"

class QMenu;

namespace rs::ui {

/// None of its dialogs blocks, so whatever is to follow one is handed over as a function.
class Filing : public QObject {
    Q_OBJECT

public:
    using Next = std::function<void()>;

    Filing(Document& document, Preferences& preferences, QWidget* window);

    /// Goes on once the document may be replaced or closed, asking the user if need be.
    void whenSafe(const Next& next);
    /// Goes on once what is on show is the document.
    void withDocument(const Next& next);

    void openText(const std::string& text, const Next& next = {});
    void openBundled(const std::string& id, const Next& next = [] {});
    void openFile(const QString& path);
    void askToOpen();
    void listRecent(QMenu& menu);
    void save(const Next& next = {});
    void saveAs(const Next& next = {});

    /// Done by itself soon after each change.
    void keepDraft();
    void offerRecovery();

Q_SIGNALS:
    void recovered();

private:
    void write(const QString& path, const Next& next);

    [[nodiscard]] QString usualFolder() const;

    Document& m_document;
    Preferences& m_preferences;
    QWidget* m_window;
    Drafts m_drafts;
    QTimer m_draftDue;
};

} // namespace rs::ui
