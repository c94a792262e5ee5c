#include "ui/window/manual_dialog.h"

#include "ui/files/bundled.h"
#include "ui/i18n/language.h"
#include "ui/style/style.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QDialog>
#include <QListWidget>
#include <QRegularExpression>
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
    "limits.md",    "command-line.md"};

/// The pictures are not compiled in, since the reader has the window itself.
QString markdownOf(const char* page)
{
    static const QRegularExpression picture(QStringLiteral(R"(!\[[^\]]*\]\([^)]*\))"));
    return QString::fromStdString(manualPage(page)).remove(picture);
}

/// Qt's Markdown reader ignores style sheets, and sets everything tight, in heavy double borders.
void loosen(QTextDocument& document)
{
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(currentTheme().line);
            format.setCellPadding(5);
            format.setMargin(0);
            format.setTopMargin(6);
            format.setBottomMargin(12);
            table->setFormat(format);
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
    for (const char* page : manualPages)
        contents->addItem(markdownOf(page).section(u'\n', 0, 0).mid(2));
    QObject::connect(contents, &QListWidget::currentRowChanged, browser, [browser](int row) {
        browser->setMarkdown(markdownOf(manualPages.at(std::max(row, 0))));
        loosen(*browser->document());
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
    auto* layout = new QHBoxLayout(dialog);
    layout->addWidget(contents, 1);
    layout->addWidget(browser, 3);
    fitOnScreen(*dialog, {1040, 640});
    dialog->show();
}

} // namespace rs::ui
