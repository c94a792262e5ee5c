<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-riddlescope">
    <comment>Riddlescope puzzle or lesson</comment>
    <comment xml:lang="zh_CN">Riddlescope 谜题或课件</comment>
    <comment xml:lang="ja">Riddlescope のパズルまたは教材</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.riddlescope.Riddlescope"/>
    <glob pattern="*.riddle"/>
  </mime-type>
</mime-info>
