// Evaluate.exe MODULE_DIRECTORY PLATFORM prints what that module's rules ask for, as "key value" lines.
using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using UnrealBuildTool;

static class Evaluate
{
	static int Main(string[] Arguments)
	{
		var Target = new ReadOnlyTargetRules();
		Target.Directory = Arguments[0];
		Target.Platform = (UnrealTargetPlatform)Enum.Parse(typeof(UnrealTargetPlatform), Arguments[1]);
		ModuleRules Rules;
		try
		{
			Rules =
				(ModuleRules)Activator.CreateInstance(Type.GetType(Path.GetFileName(Target.Directory), true), Target);
		}
		catch (TargetInvocationException Failure)
		{
			Console.Error.WriteLine(Failure.InnerException.Message);
			return 1;
		}
		Print("public", Rules.PublicDependencyModuleNames);
		Print("private", Rules.PrivateDependencyModuleNames);
		Print("define", Rules.PrivateDefinitions);
		Print("include", Rules.PublicIncludePaths);
		Print("library", Rules.PublicAdditionalLibraries);
		Print("system", Rules.PublicSystemLibraries);
		return 0;
	}

	static void Print(string Key, List<string> Values)
	{
		Values.ForEach(Value => Console.WriteLine(Key + " " + Value));
	}
}
