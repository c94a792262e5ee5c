#include "ui/style/style.h"

#include "ui/canvas/canvas.h"

#include <QApplication>
#include <QPalette>

namespace rs::ui {
namespace {

DisplayOptions optionsInForce;

const Theme*& themeInForce()
{
    static const Theme* theme = nullptr;
    return theme;
}

/// Widgets opt into a rule by their "role" property. `@name` is a colour of the theme, and
/// `@12px`, `@13px` and `@titleSize` grow with the text.
constexpr const char* styleTemplate = R"(
QMenuBar { background: @card; border-bottom: 1px solid @line; padding: 1px 4px; }
QMenuBar::item { padding: 4px 10px; background: transparent; border-radius: 4px; }
QMenuBar::item:selected, QMenu::item:selected { background: @accentSoft; color: @ink; }
QMenu { background: @card; border: 1px solid @line; padding: 4px; }
QMenu::item { padding: 5px 18px; border-radius: 4px; }
QMenu::item:disabled { color: @disabled; }
QMenu::separator { height: 1px; background: @line; margin: 4px 6px; }
QToolTip { background: @ink; color: @card; border: none; padding: 4px 6px; }
QSplitter::handle { background: transparent; }
QScrollArea, QScrollArea > QWidget > QWidget { background: transparent; border: none; }
QScrollArea:focus { border: 1px solid @accent; }
QScrollBar:vertical { width: 9px; background: transparent; }
QScrollBar::handle:vertical { background: @disabled; border-radius: 3px; margin: 1px; min-height: 28px; }
QScrollBar:horizontal { height: 9px; background: transparent; }
QScrollBar::handle:horizontal { background: @disabled; border-radius: 3px; margin: 1px; min-width: 28px; }
QScrollBar::handle:vertical:disabled { background: transparent; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }

[role="card"] { background: @card; border: 1px solid @line; border-radius: 12px; }
[role="sidebar"] { background: @card; border-right: 1px solid @line; }
[role="transport"] { background: @card; border-top: 1px solid @line; }
[role="blank"] { background: black; }
QLabel[role="notice"] { background: @ink; color: @card; padding: 4px 16px; margin-bottom: 4px; border-radius: 8px; }
[role="rule"] { background: @line; }
QLabel[role="title"] { font-size: @titleSize; font-weight: bold; }
QLabel[role="heading"] { color: @muted; font-size: @12px; font-weight: bold; }
QLabel[role="muted"] { color: @muted; }
QLabel[role="field"] { color: @muted; font-size: @13px; }
QLabel[role="hint"] { color: @accent; font-size: @13px; }
QLabel[role="caution"] { color: @warm; font-size: @13px; }
QLabel[role="strong"] { font-weight: bold; }
QLabel[role="small"] { font-size: @13px; }
QLabel[role="bookmark"] { background: @warmSoft; border-radius: 8px; padding: 6px 8px; }
QLabel[role="error"] { color: @bad; font-size: @13px; }

QLineEdit, QPlainTextEdit, QComboBox {
    background: @card; border: 1px solid @line; border-radius: 6px; padding: 4px 6px;
    selection-background-color: @accent; selection-color: @card; }
QPlainTextEdit { padding: 0 4px; }
QComboBox { padding-left: 8px; padding-right: 4px; combobox-popup: 0; }
QComboBox::drop-down { border: none; width: 18px; }
QComboBox QAbstractItemView { background: @card; border: 1px solid @line; outline: none; }
QComboBox QAbstractItemView::item { padding: 4px; }
QComboBox QAbstractItemView::item:selected { background: @accentSoft; color: @ink; }
QLineEdit:focus, QPlainTextEdit:focus, QComboBox:focus { border-color: @accent; }
QLineEdit[invalid="true"], QPlainTextEdit[invalid="true"] { border-color: @bad; background: @badSoft; }

QPushButton { background: @card; border: 1px solid @line; border-radius: 7px; padding: 5px 14px; }
QPushButton:hover { background: @accentSoft; }
QPushButton:focus { border-color: @accent; text-decoration: underline; }
QPushButton[role="primary"] { background: @accent; color: @card; border-color: @accent; font-weight: bold; }
QPushButton[role="primary"]:focus { border-color: @ink; }
QPushButton[role="mode"]:checked { background: @accent; color: @card; border-color: @accent; }
QPushButton[role="mode"]:focus { border-color: @ink; }
QPushButton[role="switch"]:checked, QPushButton[role="chip"]:checked { background: @accentSoft; color: @accent; border-color: @accent; }
QPushButton[role="chip"] { border-radius: 11px; padding: 2px 9px; font-size: @13px; }
QPushButton[verdict="right"] { background: @goodSoft; border: 2px solid @good; }
QPushButton[verdict="wrong"] { background: @badSoft; border: 2px solid @bad; }
QToolButton[role="tile"] { background: @card; border: 1px solid @line; border-radius: 12px; padding: 8px 4px; }
QToolButton[role="tile"]:hover, QToolButton[role="tile"]:focus { border: 2px solid @accent; }
QPushButton::menu-indicator { width: 0; }
QPushButton[role="tool"] { padding: 5px 4px; }
QPushButton[role="link"] { background: transparent; border-color: transparent; color: @accent; padding: 2px 6px; font-size: @13px; }
QPushButton[role="link"]:hover { background: @quiet; }
QPushButton[role="link"]:focus { border-color: @accent; }
QPushButton[role="primary"]:disabled { background: @disabled; border-color: @disabled; color: @card; }
QPushButton:disabled, QPushButton[role="link"]:disabled { color: @disabled; }

QCheckBox::indicator { width: @12px; height: @12px; border: 2px solid @muted; border-radius: 4px; background: @card; }
QCheckBox::indicator:checked { border-color: @accent; background: @accent; image: url(:/tick.png); }
QCheckBox::indicator:focus { border-color: @ink; }

QTableView { background: @card; border: 1px solid @line; border-radius: 6px; outline: none;
    selection-background-color: @accentSoft; selection-color: @ink; }
QListWidget { background: @card; border: 1px solid @line; border-radius: 8px; outline: none; }
QListWidget::item { border-radius: 8px; padding-top: 5px; }
QListWidget::item:selected { background: @accentSoft; color: @ink; }
QTableView:focus { border-color: @accent; }
QHeaderView { background: transparent; }
QHeaderView::section { background: transparent; color: @muted; font-size: @13px; border: none; border-bottom: 1px solid @line; padding: 4px; }

QTabWidget::pane { border: none; }
QTabBar { font-size: @13px; font-weight: bold; }
QTabBar::tab { color: @muted; background: transparent; padding: 3px 1px; margin-right: 10px; border-bottom: 2px solid transparent; }
QTabBar::tab:selected:focus { background: @accentSoft; }
QTabBar::tab:selected { color: @accent; border-bottom-color: @accent; }

QProgressBar { background: @line; border: none; border-radius: 4px; max-height: 8px; }
QProgressBar::chunk { background: @accent; border-radius: 4px; }
QSlider { min-height: 20px; }
QSlider::groove:horizontal { height: 4px; background: @line; border-radius: 2px; }
QSlider::handle:horizontal { width: 12px; margin: -6px 0; border-radius: 8px; background: @card; border: 2px solid @muted; }
QSlider::handle:horizontal:focus, QSlider::handle:horizontal:hover { border-color: @accent; }
)";

} // namespace

const Theme& currentTheme()
{
    return themeInForce() != nullptr ? *themeInForce() : themes().front();
}

const DisplayOptions& displayOptions()
{
    return optionsInForce;
}

void setDisplayOptions(DisplayOptions chosen)
{
    optionsInForce = chosen;
}

void applyTheme(const Theme& theme)
{
    const QFont font = fontFor(scaled(14));
    if (themeInForce() == &theme && QApplication::font().families() == font.families() &&
        QApplication::font().pixelSize() == font.pixelSize())
        return;
    if (themeInForce() == nullptr)
        QApplication::setStyle(QStringLiteral("Fusion"));
    QApplication::setFont(font);
    themeInForce() = &theme;

    QPalette palette(theme.card, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(role, theme.ink);
    palette.setColor(QPalette::Base, theme.card);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.card);
    QApplication::setPalette(palette);

    // Each name must come before any name that is a prefix of it.
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@accentSoft", theme.accentSoft},
        {"@accent", theme.accent},
        {"@goodSoft", theme.goodSoft},
        {"@good", theme.good},
        {"@badSoft", theme.badSoft},
        {"@bad", theme.bad},
        {"@warmSoft", theme.warmSoft},
        {"@warm", theme.warm},
        {"@card", theme.card},
        {"@quiet", theme.quiet},
        {"@line", theme.line},
        {"@ink", theme.ink},
        {"@muted", theme.muted},
        {"@disabled", blend(theme.card, theme.muted, 0.45)}};
    QString sheet = QStringLiteral("QWidget { color: @ink; }") + QString::fromLatin1(styleTemplate);
    for (const auto& [name, colour] : colours)
        sheet.replace(QLatin1String(name), colour.name());
    for (const int size : {12, 13})
        sheet.replace(QStringLiteral("@%1px").arg(size), QStringLiteral("%1px").arg(scaled(size)));
    sheet.replace(QLatin1String("@titleSize"), QStringLiteral("%1px").arg(scaled(titleSize)));
    qApp->setStyleSheet(sheet);
    // A new style sheet brings back the system's own fonts for menus and messages.
    for (const char* kind : {"QMenuBar", "QMenu", "QMessageBox", "QTipLabel", "QAbstractItemView",
                             "QComboMenuItem", "QStatusBar"})
        QApplication::setFont(font, kind);
}

} // namespace rs::ui
