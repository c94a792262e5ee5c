#include "ui/panels/sidebar.h"

#include "core/catalogue.h"
#include "ui/language.h"
#include "ui/panels/controls.h"
#include "ui/panels/settings_form.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QScrollArea>

namespace rs::ui {

Sidebar::Sidebar() : m_puzzles(new QButtonGroup(this)), m_formArea(new QScrollArea)
{
    setObjectName("sidebar");
    setProperty("role", "sidebar");
    setMinimumWidth(200);

    auto* list = new QVBoxLayout;
    list->setContentsMargins(6, 0, 6, 0);
    list->setSpacing(0);
    QString family;
    for (const Puzzle& puzzle : catalogue()) {
        if (std::exchange(family, localized(puzzle.family)) != family) {
            QLabel* heading = makeLabel(family, "heading");
            heading->setContentsMargins(9, 8, 0, 3);
            list->addWidget(heading);
        }
        QPushButton* button = makeButton(localized(puzzle.name), "puzzle");
        button->setObjectName(QString::fromStdString(puzzle.id));
        button->setCheckable(true);
        m_puzzles->addButton(button, static_cast<int>(&puzzle - catalogue().data()));
        list->addWidget(button);
    }
    connect(m_puzzles, &QButtonGroup::idClicked, this,
            [this](int index) { Q_EMIT puzzleChosen(catalogue()[index]); });

    QFrame* rule = makeFrame("rule");
    rule->setFixedHeight(1);
    m_formArea->setWidgetResizable(true);
    m_formArea->setFocusPolicy(Qt::NoFocus);
    m_formArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 1, 0);
    layout->setSpacing(8);
    layout->addLayout(list);
    layout->addWidget(rule);
    layout->addWidget(m_formArea, 1);
}

void Sidebar::showJob(const Job& job)
{
    m_puzzles->button(static_cast<int>(job.puzzle - catalogue().data()))->setChecked(true);
    m_form = new SettingsForm(job);
    m_formArea->setWidget(m_form); // Which deletes the last one.
    connect(m_form, &SettingsForm::jobEdited, this, &Sidebar::jobEdited);
    connect(m_form, &SettingsForm::committed, this, &Sidebar::committed);
    connect(m_form, &SettingsForm::errorShown, this, [this](QWidget* field) {
        // The form has to grow first.
        QTimer::singleShot(50, field,
                           [this, field] { m_formArea->ensureWidgetVisible(field, 0, 0); });
    });

    // New widgets join the end of the tab order, far from the list that they stand under.
    QWidget* previous = m_puzzles->buttons().last();
    for (QWidget* child : m_form->findChildren<QWidget*>()) {
        if ((child->focusPolicy() & Qt::TabFocus) != 0 && child->focusProxy() == nullptr &&
            child->window() == window())
            setTabOrder(std::exchange(previous, child), child);
    }
}

} // namespace rs::ui
