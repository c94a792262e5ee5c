#include "ui/window/manual_dialog.h"

#include "ui/canvas/canvas.h"
#include "ui/files/bundled.h"
#include "ui/i18n/language.h"
#include "ui/style/style.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace rs::ui {
namespace {

constexpr std::array manualPages{
    "window.md",    "teaching.md",          "lessons.md",          "homework.md",    "queens.md",
    "crossings.md", "knowledge.md",         "common-knowledge.md", "games.md",       "writing.md",
    "search.md",    "writing-knowledge.md", "writing-games.md",    "expressions.md", "files.md",
    "export.md",    "exercises.md",         "programs.md",         "input.md",       "access.md",
    "limits.md",    "command-line.md",      "installing.md"};

/// The pictures are not compiled in, since the reader has the window itself. A link that can't be
/// followed here becomes plain text.
QString markdownOf(const char* page)
{
    static const QRegularExpression picture(QStringLiteral(R"(!\[[^\]]*\]\([^)]*\))"));
    static const QRegularExpression deadLink(
        QStringLiteral(R"(\[([^\[\]]*)\]\((?!#|%1)[^)]*\))")
            .arg(QStringList(manualPages.begin(), manualPages.end()).join(u'|')));
    return QString::fromStdString(manualPage(page))
        .remove(picture)
        .replace(deadLink, QStringLiteral("\\1"))
        .replace(QStringLiteral("\\|"), QStringLiteral("|")); // Qt needs no escape within code.
}

/// Qt would ask the system for a fixed font, and Windows may offer any.
void setCodeFont(QTextDocument& document)
{
    QList<QTextCursor> stretches;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const bool isCode = block.blockFormat().hasProperty(QTextFormat::BlockCodeFence);
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (!isCode && !range.format.fontFixedPitch())
                continue;
            QTextCursor& stretch = stretches.emplace_back(&document);
            stretch.setPosition(block.position() + range.start);
            stretch.setPosition(stretch.position() + range.length, QTextCursor::KeepAnchor);
        }
    }
    QTextCharFormat code;
    code.setFontFamilies(fontFor(1, Face::Mono).families());
    for (QTextCursor& stretch : stretches)
        stretch.mergeCharFormat(code);
}

/// Qt's Markdown reader ignores style sheets, and sets everything tight, in heavy double borders.
void loosen(QTextDocument& document)
{
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(0);
            format.setCellPadding(5);
            format.setMargin(0);
            format.setTopMargin(6);
            format.setBottomMargin(12);
            table->setFormat(format);
            for (int index = 0; index < table->rows() * table->columns(); ++index) {
                QTextTableCell cell =
                    table->cellAt(index / table->columns(), index % table->columns());
                QTextTableCellFormat ruled = cell.format().toTableCellFormat();
                ruled.setBottomBorder(1);
                ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                ruled.setBottomBorderBrush(currentTheme().line);
                cell.setFormat(ruled);
            }
        }
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (cursor.currentTable() != nullptr || format.hasProperty(QTextFormat::BlockCodeFence))
            continue;
        format.setTopMargin(format.headingLevel() > 1 ? 20 : 8);
        format.setBottomMargin(8);
        cursor.setBlockFormat(format);
    }
}

void scrollToHeading(QTextBrowser& browser, const QString& anchor)
{
    static const QRegularExpression punctuation(QStringLiteral(R"([^\w\- ])"));
    for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(punctuation).replace(u' ', u'-') == anchor) {
            browser.moveCursor(QTextCursor::End); // So that the heading comes to the top.
            browser.setTextCursor(QTextCursor(block));
        }
    }
}

/// Selects the next place that has these words, going on through the pages left in the list.
void findNext(QListWidget& contents, QTextBrowser& browser, const QString& words)
{
    if (browser.find(words))
        return;
    for (int ahead = 1; ahead <= contents.count(); ++ahead) {
        const int row = (contents.currentRow() + ahead) % contents.count();
        if (!contents.isRowHidden(row)) {
            contents.setCurrentRow(row);
            browser.moveCursor(QTextCursor::Start);
            browser.find(words);
            return;
        }
    }
}

/// Typing leaves only the pages that have the words in the list, and Enter goes from match to
/// match.
QLineEdit* makeSearchField(QListWidget* contents, QTextBrowser* browser)
{
    auto* field = new QLineEdit;
    field->setObjectName("manualSearch");
    field->setPlaceholderText(localized(Text::tr("Search the manual")));
    field->setAccessibleName(field->placeholderText());
    const auto find = [=] { findNext(*contents, *browser, field->text().simplified()); };
    QObject::connect(field, &QLineEdit::returnPressed, browser, find);
    QObject::connect(field, &QLineEdit::textChanged, browser, [=](const QString& typed) {
        const QString words = typed.simplified();
        for (int row = 0; row < contents->count(); ++row) {
            const QString page = contents->item(row)->data(Qt::UserRole).toString();
            contents->setRowHidden(row, !page.contains(words, Qt::CaseInsensitive));
        }
        QTextCursor cursor = browser->textCursor();
        cursor.setPosition(cursor.selectionStart());
        browser->setTextCursor(cursor);
        if (!words.isEmpty())
            find();
    });
    return field;
}

} // namespace

void showManual(QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("manualDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(localized(Text::tr("Manual (in English)")));
    auto* contents = new QListWidget;
    auto* browser = new QTextBrowser;
    contents->setAccessibleName(localized(Text::tr("Contents")));
    browser->setAccessibleName(dialog->windowTitle());
    browser->setOpenLinks(false);
    browser->document()->setDocumentMargin(16);
    for (const char* page : manualPages) {
        QTextDocument text;
        text.setMarkdown(markdownOf(page));
        (new QListWidgetItem(text.firstBlock().text(), contents))
            ->setData(Qt::UserRole, text.toPlainText());
    }
    QObject::connect(contents, &QListWidget::currentRowChanged, browser, [browser](int row) {
        browser->setMarkdown(markdownOf(manualPages.at(std::max(row, 0))));
        QTextCursor edit(browser->document());
        edit.beginEditBlock(); // So that the page is laid out once.
        loosen(*browser->document());
        setCodeFont(*browser->document());
        edit.endEditBlock();
    });
    QObject::connect(browser, &QTextBrowser::anchorClicked, contents,
                     [contents, browser](const QUrl& link) {
                         for (int row = 0; row < contents->count(); ++row) {
                             if (link.path() == QLatin1String(manualPages.at(row)))
                                 contents->setCurrentRow(row);
                         }
                         scrollToHeading(*browser, link.fragment());
                     });
    contents->setCurrentRow(0);
    QLineEdit* search = makeSearchField(contents, browser);
    new QShortcut(QKeySequence::Find, dialog, [search] {
        search->setFocus();
        search->selectAll();
    });
    auto* layout = new QHBoxLayout(dialog);
    auto* side = new QVBoxLayout;
    layout->addLayout(side, 1);
    side->addWidget(search);
    side->addWidget(contents);
    layout->addWidget(browser, 3);
    fitOnScreen(*dialog, {1040, 640});
    dialog->show();
}

} // namespace rs::ui
