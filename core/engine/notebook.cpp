#include "core/engine/notebook.h"

namespace rs {

Notebook::Notebook(std::unique_ptr<Attempt> start, Settings options) : m_options(std::move(options))
{
    m_pages.push_back(std::move(start));
}

Attempt& Notebook::at(std::size_t page)
{
    m_pages[page]->options = m_options;
    return *m_pages[page];
}

void Notebook::act(const Action& action)
{
    const Situation now = current().situation();
    if (!now.isWaiting || std::ranges::count(now.offers, action, &Offer::action) > 0)
        write(action);
}

void Notebook::unfold()
{
    if (const auto next = current().situation().next)
        write(*next);
}

void Notebook::write(const Action& action)
{
    std::unique_ptr<Attempt> next = current().clone();
    if (!next->act(action))
        return;
    m_pages.resize(m_page + 1);
    m_pages.push_back(std::move(next));
    turnTo(m_page + 1);
}

void Notebook::turnTo(std::size_t page)
{
    m_page = page;
    current().wantsHint = false;
}

std::optional<std::size_t> Notebook::previous()
{
    for (std::size_t page = m_page; page-- > 0;) {
        if (!at(page).situation().isWaiting)
            return page;
    }
    return std::nullopt;
}

void Notebook::undo()
{
    turnTo(previous().value_or(m_page));
}

void Notebook::redo()
{
    while (canRedo()) {
        turnTo(m_page + 1);
        if (!current().situation().isWaiting)
            return;
    }
}

} // namespace rs
