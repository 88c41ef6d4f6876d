<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!--
  Rules for all Java source, tests included. Each finding fails the build. Layout is the formatter's job.
  To allow a deliberate exception, write @SuppressWarnings("checkstyle:RuleName") and say why.
-->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <property name="localeLanguage" value="en"/>

  <module name="SuppressWarningsFilter"/>
  <module name="FileLength">
    <property name="max" value="1200"/>
  </module>

  <module name="TreeWalker">
    <module name="SuppressWarningsHolder"/>

    <!-- Likely faults -->
    <module name="CovariantEquals"/>
    <module name="DefaultComesLast"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="NeedBraces"/>
    <module name="NoClone"/>
    <module name="NoFinalizer"/>
    <module name="StringLiteralEquality"/>
    <module name="UpperEll"/>
    <module name="MatchXpath">
      <property name="id" value="DefaultLocale"/>
      <property name="query"
          value="//METHOD_CALL[DOT/IDENT[last()][@text='toLowerCase' or @text='toUpperCase'] and not(ELIST/*)]"/>
      <message key="matchxpath.match" value="The result depends on the default locale. Pass Locale.ROOT."/>
    </module>

    <!-- Tests that cannot fail -->
    <module name="MatchXpath">
      <property name="id" value="UnfinishedAssertion"/>
      <property name="query" value="//SLIST/EXPR/METHOD_CALL[IDENT[@text='assertThat' or @text='assertThatCode']]"/>
      <message key="matchxpath.match" value="This asserts nothing. Finish it, for example with isEqualTo."/>
    </module>
    <module name="MatchXpath">
      <property name="id" value="DisabledTest"/>
      <property name="query" value="//ANNOTATION[IDENT[@text='Disabled']]"/>
      <message key="matchxpath.match" value="Repair the test or delete it."/>
    </module>

    <!-- Dead and unfinished code -->
    <module name="RedundantImport"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="TodoComment">
      <property name="format" value="\b(TODO|FIXME)\b"/>
    </module>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="InvalidJavadocPosition"/>

    <!-- Shape -->
    <module name="AvoidStarImport">
      <property name="allowStaticMemberImports" value="true"/>
    </module>
    <module name="FinalClass"/>
    <module name="IllegalImport">
      <property name="illegalPkgs" value="sun, jdk.internal"/>
    </module>
    <module name="MethodLength">
      <property name="max" value="100"/>
      <property name="countEmpty" value="false"/>
    </module>
    <module name="ModifierOrder"/>
    <module name="OneTopLevelClass"/>
    <module name="OuterTypeFilename"/>

    <!-- Names -->
    <module name="ConstantName"/>
    <module name="LambdaParameterName"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="PackageName"/>
    <module name="ParameterName"/>
    <module name="RecordComponentName"/>
    <module name="TypeName"/>
  </module>
</module>
