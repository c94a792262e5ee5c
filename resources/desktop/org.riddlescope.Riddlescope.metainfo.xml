<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.riddlescope.Riddlescope</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Riddlescope</name>
  <summary>See how classic reasoning puzzles get solved</summary>
  <summary xml:lang="zh-CN">一步一步看经典推理谜题的解法</summary>
  <summary xml:lang="ja">古典的な推理パズルの解き方を一手ずつ見る</summary>
  <description>
    <p>
      Riddlescope animates and explains each step of a solver, forwards and backwards: queens on a
      chessboard, sheep and wolves at a river, a birthday on a date grid, a line of hats, and three
      two-player games.
    </p>
    <p>
      A class can play each puzzle by hand, predict the next step, and race methods against each
      other. A teacher can write new puzzles, save lessons, and export slides and worksheets. It
      speaks English, Chinese and Japanese, and needs no network.
    </p>
  </description>
  <launchable type="desktop-id">org.riddlescope.Riddlescope.desktop</launchable>
  <provides>
    <binary>riddlescope</binary>
    <mediatype>application/x-riddlescope</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
