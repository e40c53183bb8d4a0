<project><name>Some other program reads this</name></project>
