#include "ui/lesson/lesson_card.h"

#include "ui/canvas/canvas.h"
#include "ui/i18n/language.h"
#include "ui/lesson/lesson_controller.h"
#include "ui/style/style.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scroll_area.h"

#include <QBoxLayout>

namespace rs::ui {
namespace {

QLabel* makeParagraph(const char* name, const char* role = "")
{
    QLabel* label = makeLabel({}, role);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

void fill(QLabel& label, const QString& text)
{
    label.setText(text.left(20'000));
    label.setHidden(text.isEmpty());
}

} // namespace

LessonCard::LessonCard(LessonController& lesson, bool isForAudience)
    : m_lesson(lesson), m_heading(makeParagraph("lessonHeading", "strong")),
      m_text(makeParagraph("lessonText")), m_prompt(makeParagraph("lessonQuestion", "strong")),
      m_because(makeParagraph("lessonReason")), m_score(makeParagraph("lessonScore", "strong")),
      m_retry(makeButton(tr("Try the missed questions again"))), m_contents(new QVBoxLayout),
      m_back(makeButton(tr("Back", "in the lesson"))),
      m_next(makeButton(tr("Next", "in the lesson"), "primary")), m_place(makeLabel({}, "muted")),
      m_controls(new QWidget(this)), m_isForAudience(isForAudience)
{
    setProperty("role", isForAudience ? "" : "card");
    m_contents->addStretch(0);
    for (QLabel* label : {m_heading, m_text, m_prompt})
        m_contents->addWidget(label);
    for (int i = 0; i < static_cast<int>(TeacherQuestion::maxChoices); ++i) {
        // A button's own text can't wrap, so it holds a label.
        const ChoiceRow row{makeButton(QString(), "choice"), makeParagraph("choiceText")};
        row.button->setObjectName(QStringLiteral("choice-%1").arg(i + 1));
        row.button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row.label->setAttribute(Qt::WA_TransparentForMouseEvents);
        (new QVBoxLayout(row.button))->addWidget(row.label);
        row.button->layout()->setContentsMargins(10, 0, 10, 0);
        row.button->setShortcut(static_cast<Qt::Key>(Qt::Key_1 + i));
        connect(row.button, &QPushButton::clicked, &lesson, [&lesson, i] { lesson.answer(i); });
        m_contents->addWidget(row.button);
        m_choices.push_back(row);
    }
    m_contents->addWidget(m_because);
    m_contents->addWidget(m_score);
    m_contents->addWidget(m_retry, 0, Qt::AlignLeft);
    m_contents->addStretch(3);
    auto* area = new ScrollArea;
    area->setAccessibleName(tr("The lesson’s text"));
    area->setFocusPolicy(Qt::TabFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(new QWidget);
    area->widget()->setLayout(m_contents);

    auto* row = new QHBoxLayout(m_controls);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_back);
    row->addWidget(m_place, 1, Qt::AlignCenter);
    row->addWidget(m_next);
    m_next->setObjectName("lessonNext");
    m_next->setToolTip(QKeySequence(Qt::Key_PageDown).toString(QKeySequence::NativeText));
    m_back->setToolTip(QKeySequence(Qt::Key_PageUp).toString(QKeySequence::NativeText));
    m_retry->setObjectName("retryMissed");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(area, 1);

    connect(m_back, &QPushButton::clicked, &lesson, &LessonController::back);
    connect(m_next, &QPushButton::clicked, &lesson, &LessonController::forward);
    connect(m_retry, &QPushButton::clicked, &lesson, &LessonController::retryMissed);
    connect(&lesson, &LessonController::changed, this, &LessonCard::refresh);
    refresh();
}

void LessonCard::refresh()
{
    const Bookmark* bookmark = m_lesson.current();
    const bool isEmpty = bookmark == nullptr ||
                         (bookmark->moment.job && bookmark->text.empty() && !bookmark->question);
    if (std::exchange(m_isEmpty, isEmpty) && isEmpty)
        return;
    const TeacherQuestion* question = m_lesson.question();
    if (bookmark != nullptr) {
        fill(*m_heading, QString::fromStdString(bookmark->name));
        fill(*m_text, QString::fromStdString(bookmark->text).trimmed());
        m_place->setText(QStringLiteral("%1 / %2").arg(localized(m_lesson.index().value() + 1),
                                                       localized(m_lesson.bookmarks().size())));
        m_contents->setStretch(0, bookmark->moment.job ? 0 : 2);
    }
    fill(*m_prompt, question != nullptr ? QString::fromStdString(question->prompt) : QString());
    showChoices(question);
    showScore();
    m_back->setEnabled(m_lesson.canGoBack());
    // A student must not skip a question by pressing on.
    const bool isAsking = question != nullptr && !m_lesson.isRevealed();
    m_next->setEnabled((m_lesson.canGoForward() || m_lesson.isCourse()) &&
                       !m_lesson.awaitsAnswer());
    const QString onward =
        m_lesson.canGoForward() ? tr("Next", "in the lesson") : tr("Finish", "the lesson");
    m_next->setText(isAsking && !m_lesson.awaitsAnswer() ? tr("Show the answer") : onward);

    QString words =
        m_heading->text() + m_text->text() + m_prompt->text() + m_because->text() + m_score->text();
    for (const ChoiceRow& row : m_choices)
        words += row.label->text();
    if (std::exchange(m_words, words) != words)
        fitText();
    Q_EMIT changed();
}

void LessonCard::showChoices(const TeacherQuestion* question)
{
    const bool isRevealed = question != nullptr && m_lesson.isRevealed();
    for (int i = 0; i < std::ssize(m_choices); ++i) {
        const auto [button, label] = m_choices[i];
        const bool exists = question != nullptr && i < std::ssize(question->choices);
        QString mark = QStringLiteral("(%1)").arg(i + 1);
        const char* verdict = "";
        if (isRevealed && exists && (i == question->answer || i == m_lesson.choice())) {
            mark += i == question->answer ? QStringLiteral(" ✓") : QStringLiteral(" ✗");
            verdict = i == question->answer ? "right" : "wrong";
        }
        label->setText(exists ? mark + QStringLiteral("  ") +
                                    QString::fromStdString(question->choices[i]).left(1000)
                              : QString());
        button->setAccessibleName(exists ? label->text() : mark);
        button->setVisible(exists);
        if (button->property("verdict").toString() != QLatin1String(verdict))
            restyle(*button, "verdict", verdict);
    }
    Text reason;
    if (const auto choice = m_lesson.choice(); isRevealed && choice)
        reason = choice == question->answer
                     ? Text::tr("Right!")
                     : Text::tr("Not quite.")
                           .then(Text::tr("The answer is (%1).").with(question->answer + 1));
    fill(*m_because,
         isRevealed ? localized(reason.then(Text::verbatim(question->because))) : QString());
}

void LessonCard::showScore()
{
    const auto& results = m_lesson.results();
    const auto right =
        std::ranges::count(results, true, &LessonController::Results::value_type::second);
    const bool isOver =
        !results.empty() && m_lesson.current() != nullptr && !m_lesson.canGoForward();
    fill(*m_score,
         isOver ? localized(Text::tr("Score: %1 of %2.").with(right, results.size())) : QString());
    m_retry->setVisible(isOver && right < std::ssize(results));
}

void LessonCard::resizeEvent(QResizeEvent* /*event*/)
{
    fitText();
}

/// Takes the largest size at which everything fits. Below the smallest, the card scrolls.
void LessonCard::fitText()
{
    const int margin = std::max(10, (width() - 420) / 7);
    const int room = width() - 2 * margin - 26;
    const auto heightOf = [](const QLabel& label, int size, Face face, int across) {
        return label.text().isEmpty()
                   ? 0
                   : QFontMetrics(fontFor(size, face))
                             .boundingRect({0, 0, across, 100'000}, Qt::TextWordWrap, label.text())
                             .height() +
                         size * 2 / 3;
    };
    const auto headingSize = [](int size) { return size * 4 / 3; };
    const auto totalAt = [&](int size) {
        int total = heightOf(*m_heading, headingSize(size), Face::Bold, room);
        for (const QLabel* label : {m_text, m_prompt, m_because, m_score})
            total += heightOf(*label, size, label == m_prompt ? Face::Bold : Face::Plain, room);
        for (const ChoiceRow& row : m_choices)
            total += heightOf(*row.label, size, Face::Plain, room - 24) * 5 / 4;
        return total;
    };
    const int smallest = m_isForAudience ? 14 : scaled(14);
    int size = std::max(smallest, m_isForAudience ? std::min(room / 14, 44)
                                                  : std::min(scaled(11) + room / 60, 26));
    while (size > smallest && totalAt(size) > height() - (m_isForAudience ? 30 : 70))
        --size;

    m_contents->setContentsMargins(margin, 6, margin, 6);
    m_contents->setSpacing(size / 2);
    setFontSize(*m_heading, headingSize(size));
    for (QLabel* label : {m_text, m_prompt, m_because, m_score})
        setFontSize(*label, size);
    for (const ChoiceRow& row : m_choices) {
        setFontSize(*row.label, size);
        row.button->setFixedHeight(heightOf(*row.label, size, Face::Plain, room - 24));
    }
}

} // namespace rs::ui
