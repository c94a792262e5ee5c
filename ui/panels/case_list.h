// An exercise's cases with their answers, as a table.
#pragma once

#include "ui/playback/examiner.h"

#include <QAbstractTableModel>

namespace rs::ui {

class CaseList : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { LineColumn, CaseColumn, OutputColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Null for none.
    void setPaper(const std::shared_ptr<const Paper>& paper);
    void addMarks(const std::vector<Mark>& marks);

    [[nodiscard]] const Case& at(int row) const { return m_paper->cases[row]; }
    [[nodiscard]] const std::vector<Mark>& marks() const { return m_marks; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    [[nodiscard]] QString outputAt(int row) const;

    std::shared_ptr<const Paper> m_paper;
    std::vector<Mark> m_marks;
};

} // namespace rs::ui
