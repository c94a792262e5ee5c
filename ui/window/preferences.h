// What the window remembers between launches. Whatever is missing or damaged gives way to a
// default.
#pragma once

#include "core/engine/job.h"
#include "ui/language.h"
#include "ui/panels/look.h"

#include <QSettings>

namespace rs::ui {

/// How one puzzle was last being watched.
struct Watching {
    double speed = 1;
    Detail detail = Detail::Fine;
};

class Preferences {
public:
    /// The user's own, in the system's usual place.
    Preferences();
    /// In a file of the caller's choosing.
    explicit Preferences(const QString& path);

    [[nodiscard]] const Puzzle& lastPuzzle() const;
    [[nodiscard]] Job lastJob(const Puzzle& puzzle) const;
    [[nodiscard]] Watching watching(const Puzzle& puzzle) const;
    void remember(const Job& job);
    void remember(const Puzzle& puzzle, Watching watching);

    /// The latest first.
    [[nodiscard]] QStringList recentFiles() const;
    void rememberFile(const QString& path);
    /// Where unsaved text is kept.
    [[nodiscard]] QString draftFolder() const;

    [[nodiscard]] const Theme& theme() const;
    void remember(const Theme& theme);
    /// The system's, until another is chosen.
    [[nodiscard]] const Tongue& tongue() const;
    void remember(const Tongue& tongue);
    [[nodiscard]] Comfort comfort() const;
    void remember(Comfort comfort);

    /// The saved state of the window or of a splitter.
    [[nodiscard]] QByteArray layout(const QString& name) const;
    void rememberLayout(const QString& name, const QByteArray& state);

    /// Writes now what would otherwise be written in a moment.
    void flush() { m_store.sync(); }

private:
    [[nodiscard]] std::string text(const std::string& key) const;

    QSettings m_store;
};

} // namespace rs::ui
