// A stand-in for what module rules see of Unreal Build Tool.
// Evidence: Cesium, Sentry and Tempo; BuildException in PCGEx.
using System;
using System.Collections.Generic;

namespace UnrealBuildTool
{
public enum UnrealTargetPlatform
{
	Win64,
	Linux,
	Mac,
	Android
}

public class ReadOnlyTargetRules
{
	public UnrealTargetPlatform Platform { get; internal set; }
	internal string Directory;
}

public class BuildException : Exception
{
	public BuildException(string Format, params object[] Arguments)
		: base(string.Format(Format, Arguments))
	{
	}
}

public class ModuleRules
{
	public enum ModuleType
	{
		CPlusPlus,
		External
	}
	public enum PCHUsageMode
	{
		Default,
		UseExplicitOrSharedPCHs
	}

	public ModuleRules(ReadOnlyTargetRules Target) { ModuleDirectory = Target.Directory; }

	public string ModuleDirectory { get; private set; }
	public ModuleType Type;
	public PCHUsageMode PCHUsage;
	public List<string> PublicDependencyModuleNames = new List<string>();
	public List<string> PrivateDependencyModuleNames = new List<string>();
	public List<string> PrivateDefinitions = new List<string>();
	public List<string> PublicIncludePaths = new List<string>();
	public List<string> PublicAdditionalLibraries = new List<string>();
	public List<string> PublicSystemLibraries = new List<string>();
}
}
