#include "ui/playback/coach.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

namespace rs::ui {

Coach::Coach(QObject* parent) : QObject(parent)
{
    m_patience.setSingleShot(true);
    m_patience.setInterval(150);
    m_unfolding.setSingleShot(true);
    m_unfolding.setInterval(750);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_view = m_latest;
        m_thought = 0;
        Q_EMIT changed();
    });
    connect(&m_unfolding, &QTimer::timeout, this, [this] {
        request([](Notebook& notebook, const Background::Post&) { notebook.unfold(); });
    });
    connect(&m_background, &Background::ended, this, &Coach::finish);
}

void Coach::open(const Job& job)
{
    load(job, std::exchange(m_begun[job.puzzle], job.settings) != job.settings);
}

void Coach::restart()
{
    load(Job(m_job), true);
}

void Coach::load(const Job& job, bool isFresh)
{
    m_job = job;
    for (const Setting& option : job.puzzle->playing.options)
        m_options.emplace(option.key, option.initial);
    m_view = m_latest = {};
    m_failure = {};
    m_thought.reset();
    m_unfolding.stop();
    m_patience.start();
    m_background.start(
        [this, job, isFresh, options = m_options, seed = QRandomGenerator::global()->generate64()](
            const std::stop_token& stop, const Background::Post& post) {
            m_notebook = nullptr;
            if (isFresh)
                m_notebooks.erase(job.puzzle);
            if (!m_notebooks.contains(job.puzzle))
                m_notebooks.try_emplace(job.puzzle, job.puzzle->playing.start(job.settings, seed),
                                        options);
            m_notebook = &m_notebooks.at(job.puzzle);
            m_notebook->setOptions(options);
            think(stop, post);
        });
    Q_EMIT jobChanged();
    Q_EMIT changed();
}

void Coach::request(const std::function<void(Notebook&, const Background::Post&)>& change)
{
    if (!m_failure.empty() && !m_view.situation)
        return; // There is no attempt.
    m_unfolding.stop();
    m_patience.start();
    m_background.start([this, change](const std::stop_token& stop, const Background::Post& post) {
        if (m_notebook == nullptr)
            return;
        change(*m_notebook, post);
        think(stop, post);
    });
}

void Coach::think(const std::stop_token& stop, const Background::Post& post)
{
    const auto publish = [&] {
        const View view{std::make_shared<const Situation>(m_notebook->current().situation()),
                        m_notebook->canUndo(), m_notebook->canRedo()};
        post([this, view] { m_latest = view; });
    };
    throwIfStopped(stop);
    publish();

    Step total = 0;
    QElapsedTimer sinceReport;
    sinceReport.start();
    const auto count = [&](Step taken) {
        total += taken;
        if (!sinceReport.hasExpired(200))
            return;
        sinceReport.start();
        post([this, total] {
            m_thought = total;
            Q_EMIT changed();
        });
    };
    m_notebook->current().think({stop, count});
    publish();
}

void Coach::finish(const Text& failure)
{
    m_patience.stop();
    m_thought.reset();
    m_view = m_latest;
    m_failure = failure;
    if (m_view.situation && m_view.situation->next)
        m_unfolding.start();
    Q_EMIT changed();
}

void Coach::act(const Action& action)
{
    request([action](Notebook& notebook, const Background::Post&) { notebook.act(action); });
}

void Coach::type(const std::string& move)
{
    request([this, move](Notebook& notebook, const Background::Post& post) {
        Text refusal;
        try {
            notebook.act(notebook.current().read(move));
        } catch (const Error& error) {
            refusal = error.text();
        }
        post([this, refusal] { Q_EMIT typedMoveRead(refusal); });
    });
}

void Coach::undo()
{
    request([](Notebook& notebook, const Background::Post&) { notebook.undo(); });
}

void Coach::redo()
{
    request([](Notebook& notebook, const Background::Post&) { notebook.redo(); });
}

void Coach::hint()
{
    request(
        [](Notebook& notebook, const Background::Post&) { notebook.current().wantsHint = true; });
}

void Coach::handOver()
{
    request([this](Notebook& notebook, const Background::Post& post) {
        post([this, handover = notebook.current().handover()] { Q_EMIT handedOver(handover); });
    });
}

void Coach::suspend()
{
    m_background.stop();
    m_unfolding.stop();
}

void Coach::resume()
{
    request([](Notebook&, const Background::Post&) {});
}

void Coach::setOption(const std::string& key, const std::string& value)
{
    m_options[key] = value;
    request([options = m_options](Notebook& notebook, const Background::Post&) {
        notebook.setOptions(options);
    });
}

} // namespace rs::ui
