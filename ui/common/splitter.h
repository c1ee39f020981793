#pragma once

#include <QSplitter>

namespace pasapas {

/// Two panes with a grip between them. The first keeps its share of the room until the grip is dragged, and a double
/// click on the grip gives it the usual one again.
class Splitter : public QSplitter {
    Q_OBJECT

public:
    Splitter(const char* name, Qt::Orientation orientation, QWidget* first, QWidget* second);

    QSize sizeHint() const override { return minimumSizeHint(); }

    void setUsualShare(double share);
    /// None for the usual one.
    void setChosenShare(std::optional<double> share);

signals:
    void shareChosen(std::optional<double> share);

protected:
    QSplitterHandle* createHandle() override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    /// What the two panes have between them.
    int room() const;

private:
    void apportion();

    double usual_ = 0.5;
    std::optional<double> chosen_;
};

} // namespace pasapas
