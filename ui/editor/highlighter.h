// Colours a `.riddle` text: its headings, keys, texts and comments, and the expressions in it.
#pragma once

#include <QSyntaxHighlighter>

namespace rs::ui {

class Highlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override;

private:
    void tint(qsizetype begin, qsizetype end, const QColor& colour, bool isBold = false);
    /// Takes a string from after its opening marks, and returns where it ends.
    qsizetype string(const QString& line, qsizetype begin, int& state);
    void expression(const QString& line, qsizetype begin, qsizetype end);
};

} // namespace rs::ui
