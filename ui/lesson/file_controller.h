// Opens and saves the document, and makes sure that no unsaved work is lost.
#pragma once

#include "ui/files/watched_file.h"
#include "ui/lesson/document.h"
#include "ui/lesson/draft_store.h"
#include "ui/preferences/preferences.h"

class QMenu;

namespace rs::ui {

/// Its dialogs don't block, so callers pass the action that should follow as a callback.
class FileController : public QObject {
    Q_OBJECT

public:
    using Next = std::function<void()>;

    FileController(Document& document, Preferences& preferences, QWidget* window);

    /// Whether the document has unsaved changes, or is the last copy of a file that was deleted.
    [[nodiscard]] bool hasUnsavedWork() const;
    /// Calls `next` once the document may be replaced or closed, asking the user if necessary.
    void whenSafe(const Next& next);
    /// Calls `next` once the document is shown, first making one from the current job if necessary.
    void withDocument(const Next& next);

    void openText(const std::string& text, const Next& next = {});
    void openBundled(const std::string& id, const Next& next = [] {});
    void openFile(const QString& path);
    void askToOpen();
    /// Like `openBundled`, but an open lesson stays open.
    void showFromGallery(const std::string& id);
    /// Shows the puzzle of a file that the user chooses, and keeps the lesson open.
    void askToBorrow();
    void close();
    void listRecent(QMenu& menu);
    void save(const Next& next = {});
    void saveAs(const Next& next = {});

    /// Called automatically soon after each change.
    void keepDraft();
    void offerRecovery();
    /// Where a file was last opened or saved. Empty if none has been.
    [[nodiscard]] QString usualFolder() const;

Q_SIGNALS:
    void recovered();
    /// A puzzle is to be shown beside the open lesson, so that it can be bookmarked.
    void puzzleBorrowed(const rs::Job& job);
    /// The document now holds what another program has saved in its file.
    void reloaded();
    /// A message to show in the window, where a dialog would be too much.
    void noticed(const rs::Text& notice);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void recover(const Draft& draft);
    void askForName(const QString& suggested, const Next& next);
    /// Saves, after checking that no other program's changes would be overwritten.
    void write(const QString& path, const Next& next);
    void overwrite(const QString& path, const Next& next);

    enum class OnConflict : std::uint8_t { Ask, Notify };
    /// Reloads the file if it has changed, unless the document has changed too.
    void followFile(OnConflict onConflict);
    /// If the file can't be read, tells the user and returns false.
    bool reload();
    void askAboutConflict(const Next& next);

    Document& m_document;
    Preferences& m_preferences;
    QWidget* m_window;
    DraftStore m_drafts;
    QTimer m_draftDue;
    WatchedFile m_file;
    /// The digest of the last change to the file that the user has been told of.
    std::optional<QByteArray> m_reportedChange;
};

} // namespace rs::ui
