// Small controls in the window's own style.
#pragma once

#include <QAbstractButton>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

class QBoxLayout;
class QDialog;

namespace rs::ui {

class Canvas;

/// A label that never takes its text for markup. `role` picks a rule of the style sheet.
[[nodiscard]] QLabel* makeLabel(const QString& text = {}, const char* role = "");

/// A button that a click does not give the focus to, so that Space stays play and pause.
[[nodiscard]] QPushButton* makeButton(const QString& text, const char* role = "");

/// A button that triggers `action`, and follows its changes.
[[nodiscard]] QPushButton* makeButton(QAction* action, const char* role);

[[nodiscard]] QAction* makeAction(QObject* parent, const char* name, const QString& text,
                                  const QList<QKeySequence>& keys,
                                  const std::function<void()>& command);

/// Ends a dialog's layout with Cancel, and with a default button that accepts it.
void addDialogButtons(QDialog& dialog, QBoxLayout& layout, const QString& accepting);

/// With larger text, a panel may be higher than the window, and is then put in a scroll area.
[[nodiscard]] QWidget* scrollingIfLarge(QWidget* panel);
/// Gives a finished dialog its usual size at the text size in force, or the size that its contents
/// want. What is then too large for the screen scrolls.
void fitOnScreen(QDialog& dialog, QSize usual = {});
/// Round a painted control that has the keyboard.
void drawFocusRing(Canvas& canvas, const QWidget& widget);

void deleteWidgetsOf(QLayout& layout);

/// Sets a property that the style sheet selects by, and has `widget` take up the matching rule.
void restyle(QWidget& widget, const char* property, const QVariant& value);
void setRole(QWidget& widget, const char* role);

[[nodiscard]] QFrame* makeFrame(const char* role);

/// An action's name with its key.
[[nodiscard]] QString hintFor(const QAction& action);

class ChoiceBox : public QComboBox {
public:
    ChoiceBox();

protected:
    void paintEvent(QPaintEvent* event) override;
    /// Scrolling the sidebar must not change a setting on the way.
    void wheelEvent(QWheelEvent* event) override;
};

/// A ribbon that hangs from the top of `rect`.
void drawBookmark(Canvas& canvas, const QRectF& rect);

enum class Glyph : std::uint8_t {
    Start,
    PreviousKey,
    Back,
    Play,
    Pause,
    Forward,
    NextKey,
    End,
    Minus,
    Plus,
    Bookmark
};

/// A button whose picture is drawn in the theme's colours, sharp at any scale.
class GlyphButton : public QAbstractButton {
public:
    GlyphButton(Glyph glyph, int side);

    void setGlyph(Glyph glyph);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Glyph m_glyph;
};

/// In Chinese and Japanese, a menu's letter follows its text in brackets, and Qt leaves it there.
[[nodiscard]] QString withoutMnemonic(QString label);

} // namespace rs::ui
