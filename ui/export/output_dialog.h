// A dialog that writes files in the background: a form, a preview, progress and Stop.
#pragma once

#include "ui/export/exporting.h"
#include "ui/widgets/background_task.h"

#include <QDialog>
#include <QTimer>

class QBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;
class QSlider;

namespace rs::ui {

class PreviewPane;

class OutputDialog : public QDialog {
    Q_OBJECT

public:
    [[nodiscard]] bool isSettled() const { return !m_work.isWorking() && !m_debounce.isActive(); }

    /// Where the file dialog starts, until something has been written.
    void suggestFolder(const QString& folder) { m_suggestedFolder = folder; }

    /// Stops the writing, or else closes.
    void reject() override;

protected:
    /// Both run on a worker thread. A `Writer` returns the words that report its success.
    using Previewer = std::function<ExportPreview(std::size_t index, const ExportControl&)>;
    using Writer = std::function<Text(const ExportControl&)>;

    OutputDialog(QWidget* parent, QWidget* form, const QString& title, const QString& action);

    /// Reads the form. Empty if a field is invalid.
    [[nodiscard]] virtual Previewer previewer() = 0;
    /// Called when the main button is pressed.
    virtual void askForDestination() = 0;

    [[nodiscard]] QString folder() const
    {
        return m_folder.isEmpty() ? m_suggestedFolder : m_folder;
    }
    void rememberFolder(const QString& folder) { m_folder = folder; }

    void preview();
    /// Previews once the user has stopped typing.
    void previewSoon() { m_debounce.start(); }
    void clearPreview();
    [[nodiscard]] std::size_t previewedIndex() const;

    /// Asks first if any of `unconfirmed`, which the user has not named, would be replaced.
    void write(const Writer& writer, const QStringList& unconfirmed = {});
    [[nodiscard]] bool isWriting() const { return m_isWriting; }
    void refuse(const Text& reason);
    /// Adds a button before Close. It is enabled whenever the main button is.
    void addButton(QPushButton* button);

private:
    void startWriting(const Writer& writer);
    [[nodiscard]] ExportControl controlFor(const std::stop_token& stop,
                                           const BackgroundTask::Post& post);
    void finish(const Text& failure);
    void say(const Text& words, bool isError = false);
    void setWriting(bool isOn);
    void setReady(bool isReady);

    QWidget* m_form;
    PreviewPane* m_pane;
    QSlider* m_place;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_close;
    QBoxLayout* m_footer;
    /// The main button, and then any others that need a valid form.
    std::vector<QPushButton*> m_actions;
    QString m_suggestedFolder;
    QString m_folder;
    QTimer m_debounce;
    bool m_isWriting = false;
    BackgroundTask m_work;
};

} // namespace rs::ui
