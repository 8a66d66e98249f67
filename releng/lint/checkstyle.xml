<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!--
  Layout is the formatter's business. Short names and literal numbers are allowed, because numerical
  code should read like its equations.
-->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <property name="localeLanguage" value="en"/>

  <module name="FileLength">
    <property name="max" value="400"/>
  </module>

  <module name="TreeWalker">
    <!-- Names -->
    <module name="PackageName">
      <property name="format" value="^[a-z]+(\.[a-z][a-z0-9]*)*$"/>
    </module>
    <module name="TypeName"/>
    <module name="OuterTypeFilename"/>
    <module name="OneTopLevelClass"/>
    <module name="ConstantName"/>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="RecordComponentName"/>
    <module name="ParameterName"/>
    <module name="LambdaParameterName"/>
    <module name="LocalVariableName"/>
    <module name="LocalFinalVariableName"/>
    <module name="PatternVariableName"/>

    <!-- Imports -->
    <module name="AvoidStarImport"/>
    <module name="IllegalImport"/>
    <module name="RedundantImport"/>
    <module name="UnusedImports"/>

    <!-- Comments -->
    <module name="MissingJavadocType"/>
    <module name="MissingJavadocPackage"/>
    <module name="InvalidJavadocPosition"/>
    <module name="TodoComment">
      <property name="format" value="\b(TODO|FIXME)\b"/>
    </module>

    <!-- Likely mistakes -->
    <module name="CovariantEquals"/>
    <module name="EqualsHashCode"/>
    <module name="StringLiteralEquality"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="FallThrough"/>
    <module name="NeedBraces"/>
    <module name="NoFinalizer"/>
    <module name="UpperEll"/>

    <!-- Plain code -->
    <module name="ArrayTypeStyle"/>
    <module name="DefaultComesLast"/>
    <module name="FinalClass"/>
    <module name="HideUtilityClassConstructor"/>
    <module name="ModifierOrder"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="MethodLength">
      <property name="max" value="80"/>
      <property name="countEmpty" value="false"/>
    </module>

    <!-- Reproducible results -->
    <module name="MatchXpath">
      <property name="query"
          value="//OBJBLOCK/VARIABLE_DEF[MODIFIERS/LITERAL_STATIC and not(MODIFIERS/FINAL)]"/>
      <message key="matchxpath.match" value="A static field must be final."/>
    </module>
    <module name="MatchXpath">
      <property name="query"
          value="//METHOD_DEF[.//ANNOTATION/IDENT[@text='ForAll']]
                 /MODIFIERS/ANNOTATION[IDENT[@text='Property']]
                 [not(ANNOTATION_MEMBER_VALUE_PAIR/IDENT[@text='seed'])]"/>
      <message key="matchxpath.match" value="A property must state its seed."/>
    </module>
  </module>
</module>
