#include "ui/editor/reference_dialog.h"

#include "ui/canvas/canvas.h"
#include "ui/i18n/language.h"
#include "ui/style/style.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QGridLayout>
#include <QStackedWidget>

namespace rs::ui {
namespace {

struct ReferenceSection {
    Text title;
    /// What to write, and what it means.
    std::vector<std::pair<const char*, Text>> rows;
};

struct ReferencePage {
    /// The id of the kind of puzzle that it is about, if any.
    std::string puzzle;
    Text title;
    std::vector<ReferenceSection> sections;
};

std::vector<ReferenceSection> aboutKnowledge()
{
    return {{Text::verbatim("puzzle = \"knowledge\""),
             {{"where = \"x < y\"", Text::tr("what is possible at all")},
              {"ask = [\"x\"]", Text::tr("the question, if not every variable")},
              {"[variables]", Text::verbatim("x = \"1..9\"    hat = [\"red\", \"blue\"]")},
              {"x = \"1..\"", Text::tr("a range with no end")},
              {"\"blue[n]\" = \"0..1\"",
               Text::tr("a list of variables; \"Child[n]\" is one of people")},
              {"[actual]", Text::tr("the real world")},
              {"[worlds]", Text::tr("or list them: columns and rows")},
              {"[sees]", Text::tr("who is given what: Ann = [\"x + y\"]")},
              {"[[says]]", Text::tr("claim, and perhaps who, text and repeat")},
              {"who = \"Ann\"", Text::tr("she knows it; with no who, it is just true")},
              {"tells = \"x\"", Text::tr("its real value is told to all, or with “to”, to some")},
              {"until = \"p\"", Text::tr("said again until p is really true")},
              {"honest = \"p\"", Text::tr("where p is false, the speaker lies")}}},
            {Text::tr("In a claim"),
             {{"knows(Ann, x, y)", Text::tr("Ann knows what x and y are")},
              {"knows_that(Ann, p)", Text::tr("Ann is sure that p is true")},
              {"common(p)", Text::tr("all know p, and that all do, and so on")},
              {"common(p, [Ann, Ben])", Text::tr("the same among these people")},
              {"distributed(p, [Ann, Ben])",
               Text::tr("they would know p if they pooled what they know")},
              {"initially(p)", Text::tr("p was true before anything was said")},
              {"before(p)", Text::tr("p was true before the last statement")}}},
            {Text::tr("Ann says"),
             {{"not knows(Ann, x)", Text::tr("“I don’t know x.”")},
              {"not knows(Ben, x)", Text::tr("“I know that Ben doesn’t.”")},
              {"before(knows_that(Ann, p))", Text::tr("“I knew that already.”")}}}};
}

std::vector<ReferenceSection> aboutCrossings()
{
    return {{Text::verbatim("puzzle = \"crossing\""),
             {{"seats = 2", Text::tr("everybody aboard takes one")},
              {"minimize = \"time\"", Text::tr("or \"crossings\"; time if times are given")},
              {"max_weight = 100", Text::tr("the most that a load may weigh")},
              {"[cast]", Text::verbatim("child = { count = 2, rows = true }")},
              {"time, weight", Text::tr("in the braces too; 1 and 0 unless given")},
              {"[[unsafe]]", Text::tr("when, and perhaps text and place")},
              {"when = \"wolf > goat\"", Text::tr("a name is how many are there")},
              {"place = \"both\"", Text::tr("or \"boat\", or \"banks\", as usual")},
              {"farmer wolf goat cabbage",
               Text::tr("these have figures, and so do adult and child")}}}};
}

ReferenceSection aboutMoves()
{
    return {Text::tr("States and moves"),
            {{"[start]", Text::tr("the variables, with their first values")},
             {"[[move]]", Text::tr("name and set, and perhaps for and when")},
             {"name = \"Take {k}\"", Text::tr("braces hold an expression")},
             {"for = \"k in [1, 2]\"", Text::tr("one move for each; or a list of such clauses")},
             {"set = { n = \"n - k\" }", Text::tr("all worked out from the old state")},
             {"[labels]", Text::tr("what to call a variable on screen")},
             {"conclusion = \"It is {x}.\"", Text::tr("your own sentence for the answer")}}};
}

ReferenceSection aboutPictures()
{
    return {Text::tr("Pictures"),
            {{"[[show]]", Text::tr("as and value, and what the picture needs")},
             {"as = \"jugs\"", Text::tr("a list of amounts, with sizes")},
             {"as = \"heaps\"", Text::tr("or \"row\"; \"stacks\" takes a list of lists")},
             {"as = \"grid\"", Text::tr("with width, and perhaps blank")},
             {"as = \"map\"", Text::tr("with links, and perhaps places")}}};
}

std::vector<ReferenceSection> aboutSearches()
{
    return {{Text::verbatim("puzzle = \"search\""),
             {{"goal = \"n == 0\"", Text::tr("true in the states that are wanted")},
              {"cost = \"k\"", Text::tr("in a move; 1 unless given")},
              {"[estimates]", Text::tr("named heuristics, for A* and best first")}}},
            aboutMoves(),
            aboutPictures()};
}

std::vector<ReferenceSection> aboutGames()
{
    return {{Text::verbatim("puzzle = \"game\""),
             {{"play = \"misere\"", Text::tr("whoever has no move wins, instead of losing")},
              {"turn", Text::tr("0 for the first player, and 1 for the second")},
              {"[[end]]", Text::tr("when, and a result or a score")},
              {"result = \"lost\"", Text::tr("or \"won\" or \"drawn\", for the player to move")},
              {"score = \"lead\"", Text::tr("the first player wants it high")},
              {"leaves = [{ … }, { … }]", Text::tr("instead of set: the parts that a move leaves")},
              {"[[start]]", Text::tr("several make a sum of games")}}},
            aboutMoves(),
            aboutPictures()};
}

std::vector<ReferenceSection> aboutFiles()
{
    return {{Text::tr("Every file"),
             {{"format = 2", Text::tr("comes first, with puzzle")},
              {"title, story_text", Text::tr("your own words")},
              {"algorithm, step", Text::tr("where it opens")},
              {"[[bookmark]]", Text::tr("each with step, name and note")}}},
            {Text::tr("Names"),
             {{"[parameters]", Text::tr("numbers, texts and lists, each with a field in the form")},
              {"[define]", Text::verbatim("gap = \"…\"    \"apart(p, q)\" = \"…\"")},
              {"\"Zoë\" = [\"x\"]", Text::tr("quote a key that is not A to Z")}}}};
}

std::vector<ReferenceSection> aboutExpressions()
{
    return {
        {Text::tr("Expressions"),
         {{"12  'red'  true  x", Text::tr("numbers, texts and names")},
          {"+ - * / %", Text::tr("/ rounds down; % is what is over")},
          {"== != < <= > >=", Text::tr("they chain: 1 < x < y")},
          {"x in [1, 2]", Text::tr("and x not in [1, 2]")},
          {"not  and  or", Text::tr("they stop once the value is known")},
          {"implies(p, q)", Text::tr("if p, then q")},
          {"abs  min  max", Text::verbatim("abs(x - y), max(x, y, 3)")},
          {"(x > 1) + (y > 1)", Text::tr("true counts as 1, and false as 0")},
          {"a if c else b    ** ^ & |", Text::tr("as in Python")}}},
        {Text::tr("Lists"),
         {{"x[0]  x[-1]  x[1:]", Text::tr("they count from 0")},
          {"x + y    [0] * n", Text::tr("join, and repeat")},
          {"[v * v for v in x if v > 0]", Text::tr("a comprehension")},
          {"len  sum  all  any  range", Text::verbatim("sorted  reversed  x.count(v)  x.index(v)")},
          {"replace(x, i, v)  swap(x, i, j)", Text::tr("a changed copy")},
          {"distinct(x)", Text::tr("whether all differ")},
          {"combinations(x, k)", Text::tr("every choice of k items")}}}};
}

QWidget* widgetOf(const ReferencePage& page)
{
    auto* widget = new QWidget;
    auto* grid = new QGridLayout(widget);
    grid->setContentsMargins(8, 0, 8, 4);
    grid->setVerticalSpacing(2);
    grid->setHorizontalSpacing(10);
    int row = 0;
    for (const ReferenceSection& section : page.sections) {
        QLabel* heading = makeLabel(localized(section.title), "heading");
        heading->setContentsMargins(0, 8, 0, 0);
        grid->addWidget(heading, row++, 0, 1, 2);
        for (const auto& [code, meaning] : section.rows) {
            QLabel* written = makeLabel(QString::fromUtf8(code), "hint");
            written->setFont(fontFor(scaled(13), Face::Mono));
            written->setTextInteractionFlags(Qt::TextSelectableByMouse);
            grid->addWidget(written, row, 0);
            grid->addWidget(makeLabel(localized(meaning), "small"), row++, 1);
        }
    }
    grid->setRowStretch(row, 1);
    grid->setColumnStretch(1, 1);
    return widget;
}

} // namespace

void showReference(QWidget* parent, const std::string& puzzle)
{
    if (auto* open = parent->findChild<QDialog*>("referenceSheet")) {
        open->activateWindow();
        return;
    }
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("referenceSheet");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(localized(Text::tr("Writing puzzles")));
    auto* topics = new ChoiceBox;
    topics->setAccessibleName(localized(Text::tr("Topic")));
    auto* pages = new QStackedWidget;
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(topics);
    layout->addWidget(pages, 1);
    QObject::connect(topics, &QComboBox::currentIndexChanged, pages,
                     &QStackedWidget::setCurrentIndex);
    for (const ReferencePage& page : {ReferencePage{{}, Text::tr("Every file"), aboutFiles()},
                                      {{}, Text::tr("Expressions"), aboutExpressions()},
                                      {"knowledge", Text::tr("Knowledge"), aboutKnowledge()},
                                      {"crossing", Text::tr("Crossings"), aboutCrossings()},
                                      {"search", Text::tr("Search"), aboutSearches()},
                                      {"game", Text::tr("Games"), aboutGames()}}) {
        pages->addWidget(widgetOf(page));
        topics->addItem(localized(page.title));
        if (page.puzzle == puzzle)
            topics->setCurrentIndex(topics->count() - 1);
    }
    fitOnScreen(*dialog);
    dialog->show();
}

} // namespace rs::ui
